import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import Sqlite from 'libsql';
import { beginAttempt, startMoodle } from '../../support/moodle/portal';
import { writeFolder } from '../../support/server/campus';
import { expectOk } from '../../support/server/test-server';

export const CAIRO = 'Africa/Cairo';
export const DAY_MS = 86_400_000;

/** Study as one student uses it, with questions found by their words. */
export function studyOf(client) {
  const get = async (path, query = {}) =>
    expectOk(await client.get(`study/${path}?${new URLSearchParams(query)}`));
  const rows = async (filter?) => (await get('questions', filter)).rows;
  let reviewsMade = 0;

  return {
    get,
    rows,
    texts: async (filter?) => (await rows(filter)).map(({ text }) => text),
    idOf: async (search) => (await rows({ search }))[0]._id,
    open: (id) => client.get(`study/questions/${encodeURIComponent(id)}`),
    due: async (timeZone = CAIRO) => (await get('due', { timeZone })).questions,
    offline: (timeZone = CAIRO) => get('due/offline', { timeZone }),
    note: (id, note) => client.post(`study/notes/${encodeURIComponent(id)}`, { note }),
    send: async (...reviews) => expectOk(await client.post('study/reviews', { reviews })),
    review: (question, isRight, timeZone = CAIRO) => ({
      id: `review ${++reviewsMade}`,
      question,
      isRight,
      at: Date.now(),
      timeZone,
    }),
    async importAll(begin = 'all') {
      let progress = expectOk(await client.post('study/import', { begin }));
      while (progress.waiting > 0) progress = expectOk(await client.post('study/import', {}));
      return progress;
    },
  };
}

/** A student on Moodle who got the diaphragm wrong and the other two right, and opened Study. */
export async function afterShortQuiz(site = {}) {
  const server = await startMoodle(site);
  const paper = await beginAttempt(server.student);
  const answers = { diaphragm: 'Vagus', mitral: 'False', 'upper arm': 'Humerus' };
  const review = expectOk(await paper.finish(answers));
  const study = studyOf(server.student);
  await study.importAll();
  return { ...server, study, missed: review.data[0]?.question._id };
}

/** What the student does on Moodle's own pages, where the portal sees nothing. */
export function onMoodlesPages({ functions, users }, quizid = 1) {
  const { attempt } = functions.mod_quiz_start_attempt(users.student, { quizid: String(quizid) });
  const params = { attemptid: String(attempt.id), finishattempt: '1', data: [] };
  return { finish: () => functions.mod_quiz_process_attempt(users.student, params) };
}

/** What is in the student's Anki package. */
export async function exportFor(student, query = '') {
  const { response } = await student.get(`study/anki${query}`);
  const files = unzipSync(response.rawPayload);
  const sqlite = new Sqlite(join(writeFolder({ db: files['collection.anki2'] }), 'db'));
  const [col, notes, cards] = ['col', 'notes', 'cards'].map((table) =>
    sqlite.prepare(`select * from ${table} order by id`).all(),
  );
  sqlite.close();
  const media = Object.entries(JSON.parse(strFromU8(files.media)));
  return {
    pictures: Object.fromEntries(media.map(([number, name]) => [name, strFromU8(files[number])])),
    types: JSON.parse(col[0].models),
    notes: notes.map((note) => {
      const [front, back] = note.flds.split('\u001f');
      const { did } = cards.find(({ nid }) => nid === note.id);
      return { ...note, front, back, deck: JSON.parse(col[0].decks)[did].name };
    }),
  };
}
