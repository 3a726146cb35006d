import { expect, test } from 'vitest';
import { startCampus } from '../../support/server/campus';
import { BASIC_QUIZ, sit } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { studyOf } from './studying';

test("two devices' highlights add up, and neither overwrites the other's note", async () => {
  const server = await startCampus({ files: { 'Limb.gift': BASIC_QUIZ } });
  const student = await server.signIn('student');
  const paper = await sit(student, 'Limb.gift');
  const id = paper.question(1)._id;
  const post = async (kind, body) =>
    expectOk(await student.post(`annotations/${id}/${kind}`, body));

  await post('highlights', { add: ['which 1', 'nerve 1'], remove: [] });
  const highlights = { words: ['nerve 1', 'deltoid 1'], revision: 2 };
  expect(await post('highlights', { add: ['deltoid 1'], remove: ['which 1'] })).toEqual(highlights);
  const { data } = await paper.reload();
  expect(data.map(({ question }) => question.highlights)).toEqual([
    highlights,
    undefined,
    undefined,
  ]);
  expect((await paper.finish()).data[0].question.highlights).toEqual(highlights);

  const first = { isSaved: true, note: { text: 'Phone', revision: 1 } };
  expect(await post('note', { text: 'Phone ', revision: 0 })).toEqual(first);
  expect(await post('note', { text: 'Phone ', revision: 0 })).toEqual(first);
  expect(await post('note', { text: 'Laptop', revision: 0 })).toEqual({ ...first, isSaved: false });

  // A released app names no revision, and its change is noticed like any other.
  const study = studyOf(student);
  await study.note(id, '');
  expect(await post('note', { text: 'Phone again', revision: 1 })).toEqual({
    isSaved: false,
    note: { text: '', revision: 2 },
  });
  const race = await Promise.all(['A', 'B'].map((text) => post('note', { text, revision: 2 })));
  expect(race.filter(({ isSaved }) => isSaved)).toHaveLength(1);
  await study.importAll();
  expect(expectOk(await study.open(id))).toMatchObject({
    note: race[0].note.text,
    noteRevision: 3,
    question: { highlights },
  });
});
