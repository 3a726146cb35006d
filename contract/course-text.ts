import { z } from 'zod';

/** What an author's colours are reduced to, so that each can be drawn legibly in either theme. */
export type Colour =
  'red' | 'orange' | 'yellow' | 'green' | 'teal' | 'blue' | 'purple' | 'pink' | 'brown' | 'grey';

/** Says that something could not be shown as its author made it. */
export type Loss =
  | 'lost-picture'
  | 'lost-drawing'
  | 'lost-formula'
  | 'lost-audio'
  | 'lost-video'
  | 'lost-subtitles'
  | 'lost-file'
  | 'lost-embed'
  | 'raw-formula'
  | 'merged-colours'
  | 'changed-labels';

/** The words of a link to something that stays on another site. */
export type Outside = 'outside-picture' | 'outside-audio' | 'outside-video' | 'outside-embed';

/** `audio` and `video` hold a player's place. `file` names a link that has no words of its own. */
export type Note = Loss | Outside | 'audio' | 'video' | 'file';

export const addressRequest = z.object({
  ref: z.string().min(1).max(4000),
  /** Asks the platform now whether the file opens, instead of only when the address is used. */
  verify: z.boolean().optional(),
});

export const fileAddress = z.object({ address: z.string() });
export type FileAddress = z.infer<typeof fileAddress>;
