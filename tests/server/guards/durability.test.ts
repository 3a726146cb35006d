import { expect, test } from 'vitest';
import { startCampus } from '../../support/server/campus';
import { refusal, sit } from '../../support/server/student';

test('a save that was cut off after reaching the platform is not mistaken for the one before', async () => {
  const { signIn, store } = await startCampus({ files: { 'q.gift': 'Bone? {=Ulna}' } });
  const { answer } = await sit(await signIn('student'), 'q.gift');
  await answer(1, 'Radius', { revision: 0, writeId: 'phone-1' });
  const noted = await store.selectFrom('answer_revisions').selectAll().executeTakeFirst();
  await answer(1, 'Ulna', { revision: 1, writeId: 'phone-2' });
  await store.updateTable('answer_revisions').set(noted).execute();

  const reply = await answer(1, 'Radius', { revision: 0, writeId: 'laptop-1' });
  expect(reply).toMatchObject(refusal(409, 'stale_answer'));
  expect(reply.body.params.conflicts).toMatchObject([{ answer: { written: 'Ulna' } }]);
});
