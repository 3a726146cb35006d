import { z } from 'zod';
import { id, timestamp } from './common';

export const telegramProfile = z.object({ _id: id, firstName: z.string(), images: z.array(id) });
export type TelegramProfile = z.infer<typeof telegramProfile>;

export const delivery = z.object({
  status: z.boolean(),
  message: z.string(),
  isCancelled: z.boolean().optional(),
});
export type Delivery = z.infer<typeof delivery>;

/** A message in sample mode's stand-in for the chat with the bot. */
export const inboxMessage = z.object({
  _id: id,
  from: z.enum(['bot', 'student']),
  sentAt: timestamp,
  text: z.string(),
  code: z.string().nullable(),
  document: z
    .object({ resource: id, name: z.string(), mimeType: z.string(), size: z.number() })
    .nullable(),
});
export type InboxMessage = z.infer<typeof inboxMessage>;
