import { expect, test } from 'vitest';
import { startCampus } from '../../support/server/campus';
import { BASIC_QUIZ, sit } from '../../support/server/student';

const [NONE, MINE, THEIRS] = [
  { count: 0, byMe: false },
  { count: 1, byMe: true },
  { count: 1, byMe: false },
];

async function startClass(users) {
  const { signIn } = await startCampus({ files: { 'q.gift': BASIC_QUIZ }, users });
  return Promise.all(
    users.map(async (name) => {
      const client = await signIn(name);
      const sitting = await sit(client, 'q.gift');
      const question = sitting.question(1)._id;
      const click = async (reaction) =>
        (await client.post(`interactions?question=${question}&interaction=${reaction}`)).body;
      return { client, sitting, click };
    }),
  );
}

test('like and dislike exclude each other, while flag and report toggle alone', async () => {
  const [{ client, sitting, click }] = await startClass(['student']);
  expect(sitting.question(1).interactions).toBeNull();
  const { _id } = await click('like');
  const toggle = async (reaction) =>
    (await client.post(`interactions/${_id}?interaction=${reaction}`)).body;
  expect(await toggle('flag')).toMatchObject({ liked: MINE, flagged: MINE });
  expect(await toggle('dislike')).toMatchObject({ liked: NONE, disliked: MINE, flagged: MINE });
  expect(await toggle('report')).toMatchObject({ disliked: MINE, reported: MINE });
  expect(await toggle('dislike')).toMatchObject({ liked: NONE, disliked: NONE });
  expect(await toggle('flag')).toMatchObject({ flagged: NONE, reported: MINE });
});

test('a wanted state can be sent twice, and taking back a like leaves a dislike', async () => {
  const [{ client, click }] = await startClass(['student']);
  expect(await click('report&on=false')).toMatchObject({ reported: NONE });
  const { _id } = await click('flag&on=true');
  const set = async (reaction, on) =>
    (await client.post(`interactions/${_id}?interaction=${reaction}&on=${on}`)).body;
  expect(await set('flag', true)).toMatchObject({ flagged: MINE });
  await set('like', true);
  expect(await set('dislike', true)).toMatchObject({ liked: NONE, disliked: MINE });
  expect(await set('like', false)).toMatchObject({ liked: NONE, disliked: MINE });
  await set('flag', false);
  expect(await set('flag', false)).toMatchObject({ flagged: NONE });
});

test("reactions follow the question into later attempts and other students' attempts", async () => {
  const [first, second] = await startClass(['student', 'other']);
  await first.click('like');
  await first.sitting.finish();
  const again = await sit(first.client, 'q.gift');
  expect(again.question(1).interactionProfile.liked).toEqual(MINE);
  expect(again.question(2).interactionProfile).toBeNull();
  expect((await second.sitting.reload()).data[0].question.interactionProfile.liked).toEqual(THEIRS);
});

test('a dozen first clicks at once make one profile with the right count', async () => {
  const students = await startClass(Array.from({ length: 12 }, (_, index) => `s${index}`));
  const profiles = await Promise.all(students.map(({ click }) => click('like')));
  expect(new Set(profiles.map(({ _id }) => _id)).size).toBe(1);
  const { body } = await students[0].client.get(`interactions/${profiles[0]._id}`);
  expect(body.liked).toEqual({ count: 12, byMe: true });
});
