import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { answersIn } from '../../server/platforms/campus/attempts/records';
import { readBackup } from '../../server/store/backups';
import { unpack } from '../../server/store/packed';
import { readRevisions } from '../../server/store/revisions';
import { seenQuestions } from '../../server/store/seen';
import { joinParts } from '../../server/store/study/reviewed-question';
import { answersWithQuestions } from '../../server/store/study/shared-questions';
import { writeFolder } from '../support/server/campus';

/** A copy of the database of the release in which each attempt had its own copy of its questions. */
export function releasedDatabase(platform) {
  const file = join(writeFolder(), 'rounds.sqlite');
  copyFileSync(`tests/fixtures/releases/ec12451/${platform}/rounds.sqlite`, file);
  return file;
}

const rowsIn = (store, table) => store.selectFrom(table).selectAll().execute();

/** Each row that the release stored is found in `store`, which has been brought up to date. */
export async function expectEveryRowKept(platform, store) {
  const before = (table) => readBackup(releasedDatabase(platform), (old) => rowsIn(old, table));
  async function expectSame(table, rows) {
    const old = await before(table);
    if (platform === 'campus' || !table.startsWith('campus')) expect(old, table).not.toEqual([]);
    expect(rows, table).toHaveLength(old.length);
    expect(rows, table).toEqual(
      expect.arrayContaining(old.map((row) => expect.objectContaining(row))),
    );
  }

  const answers = await rowsIn(store, answersWithQuestions(store));
  await expectSame('study_answers', answers);
  await expectSame('seen_questions', await rowsIn(store, seenQuestions(store)));
  for (const table of ['study_cards', 'class_picks']) {
    await expectSame(table, await rowsIn(store, table));
  }

  const [shared, own] = [
    await rowsIn(store, 'study_contents'),
    await rowsIn(store, 'study_responses'),
  ];
  for (const { attempt_id, question_id, content } of await before('study_contents')) {
    const { variant, slot } = answers.find(
      (row) => row.attempt_id === attempt_id && row.question_id === question_id,
    );
    const { responses } = own.find((row) => row.attempt_id === attempt_id);
    const question = shared.find((row) => row.variant === variant).content;
    expect(joinParts(question, unpack(responses)[slot])).toEqual(JSON.parse(content));
  }

  const [revisions, given] = [[], []];
  for (const { user_id: userId, attempt_id } of await rowsIn(store, 'seen_attempts')) {
    const found = await readRevisions(store, { userId, attemptId: attempt_id });
    for (const { slot, revision, answer } of found.values()) {
      revisions.push({ attempt_id, slot, revision, answer: JSON.stringify(answer) });
    }
  }
  const old = (await before('answer_revisions')).map(({ user_id, write_id, ...row }) => row);
  expect(new Set(revisions)).toEqual(new Set(old));
  expect(await rowsIn(store, 'packed_revisions')).not.toEqual([]);

  for (const row of await rowsIn(store, 'campus_attempts')) {
    expect(row.answers === null).toBe(row.finished_at === null);
    for (const [slot, answer] of await answersIn(store, row)) {
      given.push({ attempt_id: row.id, slot, answer: JSON.stringify(answer) });
    }
  }
  await expectSame('campus_answers', given);
}
