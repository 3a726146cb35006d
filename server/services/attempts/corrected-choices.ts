import type { Attempt } from '#contract/attempts';
import type { PlatformAttempt, PlatformQuestion } from '../../platforms/platform';

/**
 * A choice whose spelling was corrected keeps its old id until the attempt ends. The app looks for
 * its unsent answers in the reply to its submit, so that one review keeps the old ids too.
 */
export function withIdsAsSubmitted(
  reply: Attempt,
  open: PlatformAttempt,
  ended: PlatformAttempt,
): Attempt {
  const data = reply.data.map((entry, index) => {
    const ids = changedIds(open.questions[index], ended.questions[index]);
    if (ids.size === 0) return entry;
    // Ids are digests, so a string that equals one is one, as a key or as a value.
    const json = JSON.stringify(entry).replace(/"([\w-]+)"/g, (whole, id: string) =>
      ids.has(id) ? JSON.stringify(ids.get(id)) : whole,
    );
    return JSON.parse(json) as typeof entry;
  });
  return { ...reply, data } as Attempt;
}

function changedIds(open?: PlatformQuestion, ended?: PlatformQuestion): Map<string, string> {
  const itemsOf = (question?: PlatformQuestion) =>
    question ? [...question.choices, ...question.parts] : [];
  const before = itemsOf(open);
  return new Map(
    itemsOf(ended).flatMap(({ _id, displayLabel }, index) => {
      const alike = before.filter((item) => item.displayLabel === displayLabel);
      // The items of an ordering question move with its answer.
      const was = alike.length === 1 ? alike[0] : alike.find((item) => item === before[index]);
      return was && was._id !== _id ? [[_id, was._id]] : [];
    }),
  );
}
