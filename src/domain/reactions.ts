import type { Reaction, ReactionProfile } from '#contract/reactions';

export type Tallies = Omit<ReactionProfile, '_id'>;

export const tallyOf = {
  flag: 'flagged',
  like: 'liked',
  dislike: 'disliked',
  report: 'reported',
} as const satisfies Record<Reaction, keyof Tallies>;

const none = { count: 0, byMe: false };
export const NO_TALLIES: Tallies = { liked: none, disliked: none, flagged: none, reported: none };

const opposite: Partial<Record<Reaction, Reaction>> = { like: 'dislike', dislike: 'like' };

/** A click as the state that it asks for, so that making it twice changes nothing. */
export interface WantedReaction {
  reaction: Reaction;
  on: boolean;
}

export function clickOn(tallies: Tallies, reaction: Reaction): WantedReaction {
  return { reaction, on: !tallies[tallyOf[reaction]].byMe };
}

export function setReaction(tallies: Tallies, { reaction, on }: WantedReaction): Tallies {
  return tallies[tallyOf[reaction]].byMe === on ? tallies : toggleReaction(tallies, reaction);
}

export function toggleReaction(tallies: Tallies, reaction: Reaction): Tallies {
  const rival = opposite[reaction];
  const cleared = rival && tallies[tallyOf[rival]].byMe ? flip(tallies, rival) : tallies;
  return flip(cleared, reaction);
}

function flip(tallies: Tallies, reaction: Reaction): Tallies {
  const { count, byMe } = tallies[tallyOf[reaction]];
  return { ...tallies, [tallyOf[reaction]]: { count: count + (byMe ? -1 : 1), byMe: !byMe } };
}
