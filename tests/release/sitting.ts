import { join } from 'node:path';
import { unzipSync } from 'fflate';
import Sqlite from 'libsql';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';

/** Some answer to a question, whatever its type. Null for one that takes none. */
export function anyAnswerTo({ type, choices, parts }) {
  if (type === 'description' || type === 'unsupported') return null;
  if (choices.length === 0) return { written: '7.4' };
  if (type === 'multiselect') return { selected: [choices[0]._id] };
  if (parts.length === 0) return { chosen: choices[0]._id };
  return { placed: Object.fromEntries(parts.map((part) => [part._id, part.choices[0]])) };
}

/** Starts an attempt and answers its first `count` slots. `call` gives a reply's body. */
export async function answerSome(call, quiz, count = Infinity) {
  const attempt = await call('attempts/start', { quiz });
  for (const { slot, question } of attempt.data.slice(0, count)) {
    const update = anyAnswerTo(question);
    if (update) await call(`attempts/update/${attempt._id}`, { slot, update, revision: 0 });
  }
  return attempt;
}

/** It leaves the stand-in as the recording did, so it must stay as it is. */
export async function sitOnMoodle(call) {
  const finished = await answerSome(call, '1');
  await call(`attempts/finish/${finished._id}`, {});
  return { finished, open: await answerSome(call, '2', 4) };
}

export function noteIdsIn(ankiPackage) {
  const folder = mkdtempSync(join(tmpdir(), 'rounds-'));
  writeFileSync(join(folder, 'db'), unzipSync(ankiPackage)['collection.anki2']);
  const sqlite = new Sqlite(join(folder, 'db'));
  const notes = sqlite.prepare('select id, guid from notes order by guid').all();
  sqlite.close();
  rmSync(folder, { recursive: true });
  return notes.map(({ guid }) => guid);
}
