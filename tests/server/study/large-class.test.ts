import { expect, test } from 'vitest';
import { addPicks } from '../../../server/store/study/signals';
import { upsertUser } from '../../../server/store/users';
import { startCampus } from '../../support/server/campus';
import { sit } from '../../support/server/student';

test("a small class's shares are counted afresh, and a large one's are shared for a while", async () => {
  const quiz = Array.from({ length: 12 }, (_, n) => `Claim ${n} {T}`).join('\n\n');
  const { store, signIn } = await startCampus({ files: { 'q.gift': quiz } });
  const sitting = await sit(await signIn('student'), 'q.gift');
  const questions = (await sitting.finish()).data.map(({ question }) => question);

  let joined = 0;
  async function countsWith(classSize) {
    for (; joined < classSize; joined++) {
      const name = `classmate${joined}`;
      const user = await upsertUser(store, {
        account_id: name,
        username: name,
        sealed_credential: '',
      });
      // Only the first five answer the first question.
      const picks = questions.slice(joined < 5 ? 0 : 1).map(({ _id, choices }) => ({
        question_id: _id,
        user_id: user.id,
        finished_at: 1,
        picks: JSON.stringify([choices[0]._id]),
      }));
      await addPicks(store, picks);
    }
    return (await sitting.reload()).data.map(({ question }) => question.classShares.students);
  }
  const counts = (rest) => [5, ...Array(11).fill(rest)];
  expect(await countsWith(5)).toEqual(counts(5));
  expect(await countsWith(6)).toEqual(counts(6));
  expect(await countsWith(100)).toEqual(counts(100));
  expect(await countsWith(101)).toEqual(counts(100));
});
