import type { AnyEventObject } from 'xstate';
import { MASK } from '../protocol';

/** Starting points, by `machine event`. Any other event starts from its last payload, if it had one. */
const EXAMPLES: Record<string, object> = {
  'attempt answer.changed': { slot: 1, answer: { chosen: null } },
  'attempt attempt.failed': { failure: { code: 'attempt_refused' } },
  'deadline clock.read': { remaining: 60_000, isFetching: false },
  'download progressed': { progress: 0.5 },
  'enrol sections.failed': { failure: { code: 'not_enrolled' } },
  'explanation text.arrived': { text: 'More text. ' },
  'login credentials.submitted': {
    credentials: { username: 'student', password: '' },
    remember: false,
  },
  'login signOn.requested': { request: { passport: '', remember: false } },
  'login signOn.replied': { credentials: { checksum: '', token: '' } },
  'notifications notice.raised': { notice: { text: 'Hello', type: 'success' }, at: 0 },
  'practice judged': { isRight: true },
  'session session.ended': { failure: { code: 'session_ended' } },
  'setup draft.changed': { change: { batch: '58' } },
  'setup finish.requested': { needsTelegram: false },
  'startAttempt start.requested': { mode: 'new', needsConfirming: true },
  'telegramLink password.submitted': { password: '' },
  'theme preference.read': { theme: 'dark' },
};

export function suggestPayload(machine: string, type: string, last?: AnyEventObject): string {
  const { type: _, ...lastPayload } = last ?? { type };
  return JSON.stringify(EXAMPLES[`${machine} ${type}`] ?? lastPayload, null, 2);
}

/** Throws an error that tells QA what to correct. */
export function readPayload(machine: string, type: string, text: string): AnyEventObject {
  if (text.includes(MASK)) throw new Error(`Type a real value in place of each ${MASK}.`);
  let payload: unknown;
  try {
    payload = JSON.parse(text.trim() || '{}');
  } catch (cause) {
    throw new Error(`The payload is not valid JSON. ${(cause as Error).message}`, { cause });
  }
  if (typeof payload !== 'object' || payload === null || Array.isArray(payload)) {
    throw new Error('The payload must be a JSON object, such as {"slot": 1}.');
  }
  const needed = Object.keys(EXAMPLES[`${machine} ${type}`] ?? {});
  const missing = needed.filter((field) => !(field in payload));
  if (missing.length > 0) throw new Error(`${type} needs ${missing.join(' and ')}.`);
  return { ...payload, type };
}
