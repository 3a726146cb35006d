import { z } from 'zod';
import { errorBody } from './common';
import { get, post } from './endpoint';
import { fileRemark } from './people';

const finding = z.object({
  level: z.enum(['ok', 'warning', 'problem']),
  text: z.string(),
  /** What to do about it, or to ask the site's administrator for. */
  advice: z.string().optional(),
});
export type Finding = z.infer<typeof finding>;

const platformStatus = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('moodle'), findings: z.array(finding) }),
  z.object({
    kind: z.literal('campus'),
    courses: z.number().int(),
    questions: z.number().int(),
    problems: z.array(fileRemark),
    notes: z.array(fileRemark),
    isWritable: z.boolean(),
    /** Why a change to the folder is not being served yet. */
    heldBack: z.string().nullable(),
  }),
]);
export type PlatformStatus = z.infer<typeof platformStatus>;

const telegramStatus = z.object({
  state: z.enum(['off', 'sample', 'working', 'failing']),
  link: z.string().nullable(),
  fault: z.string().nullable(),
});
export type TelegramStatus = z.infer<typeof telegramStatus>;

const explainerStatus = z.object({
  state: z.enum(['off', 'untried', 'working', 'failing']),
  error: errorBody.nullable(),
});
export type ExplainerStatus = z.infer<typeof explainerStatus>;

export const statusEndpoints = {
  getPlatformStatus: get('admin', '/admin/status/platform', {
    summary: 'What `rounds doctor` says of Moodle, or `rounds check` of the content that is served',
    response: platformStatus,
  }),
  getTelegramStatus: get('admin', '/admin/status/telegram', {
    summary: 'Whether Telegram answers the bot now',
    response: telegramStatus,
  }),
  getExplainerStatus: get('admin', '/admin/status/explainer', {
    summary: 'Whether an AI service is set up',
    response: explainerStatus,
  }),
  tryExplainer: post('admin', '/admin/status/explainer', {
    summary: 'Ask the AI service for a one-word answer',
    response: explainerStatus,
  }),
};
