import { expect } from 'vitest';

/** Signs the sample student in and answers one question. `isKeptBy` looks for both elsewhere. */
export async function leaveAnAnswer(site) {
  const { token } = await site.signIn('student', 'student');
  const { _id, data } = await site.call('attempts/start', { quiz: 'upper-limb' }, token);
  const { slot, question } = data.find((entry) => entry.question.type === 'multichoice');
  const chosen = question.choices[0]._id;
  await site.call(`attempts/update/${_id}`, { slot, update: { chosen } }, token);

  return {
    async isKeptBy(other) {
      const entry = (await other.call(`attempts/${_id}`, null, token)).data?.[slot - 1];
      return entry?.chosen === chosen && entry.revision === 1;
    },
  };
}

export const failure = (words) => ({ code: 1, stderr: expect.stringContaining(words) });
