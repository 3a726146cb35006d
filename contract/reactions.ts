import { z } from 'zod';
import { id, named } from './common';

export const reaction = z.enum(['like', 'dislike', 'flag', 'report']);
export type Reaction = z.infer<typeof reaction>;

const tally = z.object({ count: z.number().int(), byMe: z.boolean() });

export const reactionProfile = named('InteractionProfile', {
  _id: id,
  liked: tally,
  disliked: tally,
  flagged: tally,
  /** `hasReason` is left out unless this student has given one. */
  reported: tally.extend({ hasReason: z.boolean().optional() }),
});
export type ReactionProfile = z.infer<typeof reactionProfile>;

export const reactionChange = z.object({
  interaction: reaction,
  /** The state wanted, which makes the call safe to repeat. Without it, the reaction is toggled. */
  on: z.enum(['true', 'false']).optional(),
});
export type ReactionChange = z.infer<typeof reactionChange>;
