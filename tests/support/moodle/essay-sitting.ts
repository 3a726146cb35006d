import { PIECE_BYTES } from '#contract/essay-rules';
import { expectOk } from '../server/test-server';

export const LEVEL = { 'x-rounds-level': '1' };

/** A file as a device holds it. */
export function fileOf(name, content) {
  const bytes = Buffer.from(content);
  return { name, size: bytes.length, upload: `upload-${bytes.length}-${name}`, bytes };
}

export const essayOf = (html, files = []) => ({
  composed: { html, files: files.map(({ name, size, upload }) => ({ name, size, upload })) },
});

/** An attempt's essays, handled as the app does: a save first, and then whatever it asks for. */
export async function sitEssays(student, quiz = '1', password = undefined) {
  const post = (path, body) => student.post(path, body, LEVEL);
  const attempt = expectOk(await post('attempts/start', { quiz, password }));
  const id = attempt._id;

  const sendPiece = (slot, { upload, bytes }, offset) =>
    student.post(
      `attempts/upload/${id}?${new URLSearchParams({ slot, upload, offset })}`,
      bytes.subarray(offset, offset + PIECE_BYTES),
      { ...LEVEL, 'content-type': 'application/octet-stream' },
    );
  const update = (slot, html, files = [], revision = undefined) =>
    post(`attempts/update/${id}`, { slot, update: essayOf(html, files), revision });

  async function save(slot, html, files = [], revision = undefined) {
    const first = await update(slot, html, files, revision);
    if (first.body.code !== 'file_needed') return first;
    for (const { upload, received } of first.body.params.uploads) {
      const file = files.find((one) => one.upload === upload);
      for (let offset = received; offset < file.size;) {
        offset = expectOk(await sendPiece(slot, file, offset)).received;
      }
    }
    return update(slot, html, files, revision);
  }

  const read = async () => expectOk(await student.get(`attempts/${id}`, LEVEL));
  return {
    attempt,
    sendPiece,
    update,
    save,
    read,
    entry: async (slot) => (await read()).data.find((entry) => entry.slot === slot),
    open: (slot, name) =>
      student.get(`attempts/file/${id}?${new URLSearchParams({ slot, name })}`, LEVEL),
    finish: (answers = [], fields = {}) => post(`attempts/finish/${id}`, { answers, ...fields }),
  };
}
