import { queryOptions } from '@tanstack/react-query';
import type {
  CourseSettings,
  DraftChange,
  Filing,
  ListedFile,
  NewCourse,
  Publication,
} from '#contract/content';
import type { Api } from '../api';
import { toDataUri } from '../files';

/** Reading a long paper, or the whole folder after a write, keeps the server silent for a while. */
const patienceMs = 120_000;

type Versioned = Pick<ListedFile, '_id' | 'version'>;

/** A write that the server refuses if the file or draft has changed since it was on screen. */
function asSeen({ _id, version }: Versioned) {
  return { params: { id: _id }, body: { version }, patienceMs };
}

export type ContentCalls = ReturnType<typeof contentCalls>;

/** None of these is kept on the device, since they hold keys and passwords. */
export function contentCalls({ http, fetchBlob }: Api) {
  const readDraft = (id: string, signal?: AbortSignal) =>
    http.get('/admin/content/drafts/:id', { params: { id }, signal, patienceMs });

  return {
    readDraft,
    outlineQuery: () =>
      queryOptions({
        queryKey: ['content'],
        queryFn: ({ signal }) => http.get('/admin/content', { signal }),
        staleTime: 0,
      }),
    courseQuery: (id: string) =>
      queryOptions({
        queryKey: ['content', 'courses', id],
        queryFn: ({ signal }) => http.get('/admin/content/courses/:id', { params: { id }, signal }),
        staleTime: 0,
      }),
    draftQuery: (id: string) =>
      queryOptions({
        queryKey: ['drafts', id],
        queryFn: ({ signal }) => readDraft(id, signal),
        // It is read when it is opened, so that a publication is held to what was on screen.
        staleTime: Infinity,
        gcTime: 0,
      }),
    pictureQuery: (id: string, ref: string) =>
      queryOptions({
        queryKey: ['draftPicture', ref],
        queryFn: async () =>
          toDataUri(
            await fetchBlob('/admin/content/drafts/:id/picture', {
              params: { id },
              query: { ref },
            }),
          ),
        staleTime: Infinity,
      }),

    createCourse: (body: NewCourse) => http.post('/admin/content/courses', { body, patienceMs }),
    changeCourse: (id: string, version: string | null, settings: CourseSettings) =>
      http.post('/admin/content/courses/:id', {
        params: { id },
        body: { version, settings },
        patienceMs,
      }),
    removeFile: (file: Versioned) => http.post('/admin/content/files/:id/remove', asSeen(file)),
    draftFile: (file: Versioned) => http.post('/admin/content/files/:id/paper', asSeen(file)),

    sendPiece: (id: string, offset: number, bytes: ArrayBuffer, signal: AbortSignal) =>
      http.post('/admin/content/uploads/:id', { params: { id }, query: { offset }, bytes, signal }),
    addLecture: (id: string, body: Filing & { replaces?: string }) =>
      http.post('/admin/content/uploads/:id/lecture', { params: { id }, body, patienceMs }),
    addPaper: (id: string, body: Filing) =>
      http.post('/admin/content/uploads/:id/paper', { params: { id }, body, patienceMs }),

    changeDraft: (id: string, body: DraftChange) =>
      http.post('/admin/content/drafts/:id/change', { params: { id }, body }),
    publish: (id: string, body: Publication) =>
      http.post('/admin/content/drafts/:id/publish', { params: { id }, body, patienceMs }),
    removeQuiz: (draft: Versioned) => http.post('/admin/content/drafts/:id/remove', asSeen(draft)),
    discard: (id: string) => http.post('/admin/content/drafts/:id/discard', { params: { id } }),
  };
}
