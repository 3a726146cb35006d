import { sql } from 'kysely';
import type { Reaction, ReactionProfile } from '#contract/reactions';
import type { Store } from './store';

const cells = {
  like: ['vote', 1],
  dislike: ['vote', -1],
  flag: ['flagged', 1],
  report: ['reported', 1],
} as const satisfies Record<Reaction, unknown>;

/** Toggles, unless told the state wanted. One statement, so clicks that arrive together cannot miscount. */
export async function changeReaction(
  store: Store,
  userId: string,
  questionId: string,
  reaction: Reaction,
  on?: boolean,
): Promise<void> {
  const [column, value] = cells[reaction];
  const held = sql.ref(`reactions.${column}`);
  // Taking back a like must leave a dislike, which shares its column.
  const changed = sql<number>`case when ${held} = ${sql.lit(value)}
    then ${sql.lit(on === true ? value : 0)} else ${on === false ? held : sql.lit(value)} end`;
  const none = { question_id: questionId, user_id: userId, vote: 0, flagged: 0, reported: 0 };
  const made = reaction === 'report' ? { reported_at: Date.now() } : {};
  // A report that is made again after being taken back is a new one.
  const afresh = <Value>(name: string, fresh: Value) =>
    sql<Value>`case when ${held} = 1 and ${changed} = 1 then ${sql.ref(`reactions.${name}`)} else ${fresh} end`;
  const remade = made.reported_at && {
    reported_at: afresh('reported_at', made.reported_at),
    reason: afresh('reason', null),
    outcome: afresh('outcome', null),
  };
  await store
    .insertInto('reactions')
    .values({ ...none, ...made, [column]: on === false ? 0 : value })
    .onConflict((row) =>
      row.columns(['question_id', 'user_id']).doUpdateSet({ [column]: changed, ...remade }),
    )
    .execute();
}

/** A profile has its question's id, so there is no first click for students to race for. */
export function emptyProfile(questionId: string): ReactionProfile {
  const none = () => ({ count: 0, byMe: false });
  return { _id: questionId, liked: none(), disliked: none(), flagged: none(), reported: none() };
}

/** By question id. A question that nobody has reacted to is left out. */
export async function readProfiles(
  store: Store,
  userId: string,
  questionIds: string[],
): Promise<Map<string, ReactionProfile>> {
  const profiles = new Map<string, ReactionProfile>();
  if (questionIds.length === 0) return profiles;

  const groups = await store
    .selectFrom('reactions')
    .select(['question_id', 'vote', 'flagged', 'reported'])
    .select(({ fn }) => fn.countAll<number>().as('students'))
    .select(sql<number>`max(case when user_id = ${userId} then 1 else 0 end)`.as('mine'))
    .select(
      sql<number>`count(case when user_id = ${userId} and reason != '' then 1 end)`.as('reasons'),
    )
    .where('question_id', 'in', questionIds)
    .groupBy(['question_id', 'vote', 'flagged', 'reported'])
    .execute();

  for (const group of groups) {
    const profile = profiles.get(group.question_id) ?? emptyProfile(group.question_id);
    profiles.set(group.question_id, profile);
    const tallies = [
      group.vote === 1 && profile.liked,
      group.vote === -1 && profile.disliked,
      group.flagged === 1 && profile.flagged,
      group.reported === 1 && profile.reported,
    ].filter((tally) => tally !== false);
    for (const tally of tallies) {
      tally.count += group.students;
      tally.byMe ||= group.mine === 1;
    }
    if (group.reported === 1 && group.reasons > 0) profile.reported.hasReason = true;
  }
  return profiles;
}
