import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UPLOAD_PIECE_BYTES } from '#contract/content-rules';
import { randomId } from '../../../server/security/digest';
import { expectOk } from '../../support/server/test-server';
import { startClass } from '../grading/class';

/** A folder with the course `course`, and what its administrator does to it. */
export async function startEditing(files = {}) {
  const site = await startClass({ 'Y/A/course.yaml': 'id: course', ...files }, ['salma']);
  const post = (path, body?, headers?) => site.admin.post(`admin/content/${path}`, body, headers);
  const get = (path) => site.get(`content/${path}`);
  const sendPiece = (id, offset, bytes) =>
    post(`uploads/${id}?offset=${offset}`, Buffer.from(bytes), {
      'content-type': 'application/octet-stream',
    });

  async function upload(purpose, name, content, fields = {}) {
    const [id, bytes] = [randomId(), Buffer.from(content)];
    for (let at = 0; at < bytes.length; at += UPLOAD_PIECE_BYTES) {
      expectOk(await sendPiece(id, at, bytes.subarray(at, at + UPLOAD_PIECE_BYTES)));
    }
    const filing = { course: 'course', section: '', name, size: bytes.length, ...fields };
    const file = (more = {}) => post(`uploads/${id}/${purpose}`, { ...filing, ...more });
    return { ...(await file()), again: file };
  }

  async function open(id) {
    const draft = await get(`drafts/${id}`);
    const change = (at, fields) => {
      const { _id, revision } = draft.items[at];
      return post(`drafts/${id}/change`, {
        id: randomId(),
        item: _id,
        base: revision,
        isRemoved: false,
        ...fields,
      });
    };
    return {
      ...draft,
      change,
      mend: (at, fields) =>
        change(at, { edit: { fields: { ...draft.items[at].edit.fields, ...fields } } }),
      publish: (rules = {}) => post(`drafts/${id}/publish`, { version: draft.version, rules }),
    };
  }

  const listed = async (kind) => (await get('courses/course')).sections.flatMap((one) => one[kind]);
  const paths = (under = '') =>
    readdirSync(join(site.folder, under), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name).slice(site.folder.length + 1))
      .sort();

  return {
    ...site,
    post,
    get,
    sendPiece,
    upload,
    open,
    listed,
    draftOf: async (name, content, fields = {}) =>
      open(expectOk(await upload('paper', name, content, fields))._id),
    openQuiz: async () => open((await listed('quizzes'))[0].draft),
    paths: () => paths().filter((path) => !path.startsWith('.rounds')),
    previous: () =>
      paths('.rounds/previous').map((path) => readFileSync(join(site.folder, path), 'utf8')),
  };
}

/** Choices by their words, with a star before each right one. */
export const choices = (...texts) =>
  texts.map((text) => ({
    text: text.replace(/^\*/, ''),
    credit: Number(text.startsWith('*')),
    feedback: '',
  }));
