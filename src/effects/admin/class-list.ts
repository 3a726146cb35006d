import { fromPromise } from 'xstate';
import { MAX_CLASS_LIST_BYTES } from '#contract/constants';
import type { ClassList } from '#contract/people';
import { classListMachine } from '../../machines/class-list.machine';
import { language } from '../../messages';
import { peopleWords } from '../../messages/admin/people';
import { failureNotice, type Tools } from '../tools';

function open(list: ClassList | null): ClassList {
  if (!list) throw new Error('No class list is open.');
  return list;
}

export function provideClassList(tools: Tools) {
  const { http } = tools.api;
  return classListMachine.provide({
    actors: {
      fetchList: fromPromise(({ signal }) => http.get('/admin/class-list', { signal })),
      uploadList: fromPromise(async ({ input: { file, column }, signal }) => {
        const refusal = (message: string) => ({
          list: null,
          problems: [{ file: file.name, line: null, message }],
        });
        if (file.size > MAX_CLASS_LIST_BYTES) return refusal(peopleWords.classList.tooLarge);
        // A browser will not read a file that has been saved again since it was chosen.
        const bytes = await file.arrayBuffer().catch(() => null);
        if (!bytes) return refusal(peopleWords.classList.changed);
        return http.post('/admin/class-list', {
          query: { name: file.name, column },
          bytes,
          signal,
        });
      }),
      confirmList: fromPromise(({ input: { list, courses } }) =>
        http.post('/admin/class-list/confirm/:id', {
          params: { id: open(list)._id },
          body: { courses },
        }),
      ),
      closeList: fromPromise(({ input }) => {
        const { _id: id, stage } = open(input);
        return http.post('/admin/class-list/close/:id', { params: { id }, body: { stage } });
      }),
    },
    actions: { notifyFailure: failureNotice(tools, 'reason') },
  });
}

export async function fetchPasswords({ api }: Tools, signal: AbortSignal): Promise<File> {
  const blob = await api.fetchBlob('/admin/class-list/passwords', { query: { language }, signal });
  return new File([blob], 'passwords.xlsx', { type: blob.type });
}
