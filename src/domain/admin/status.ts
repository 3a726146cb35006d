import type { Finding, PlatformStatus } from '#contract/status';

export const LEVEL_TONES = {
  ok: 'success',
  warning: 'warning',
  problem: 'danger',
  off: 'neutral',
  untried: 'neutral',
  checking: 'neutral',
  unknown: 'neutral',
} as const;

export type Level = keyof typeof LEVEL_TONES;

/** The level of each state that Telegram or the AI service can be in. */
export const SERVICE_LEVELS = {
  off: 'off',
  sample: 'off',
  untried: 'untried',
  working: 'ok',
  failing: 'problem',
} as const;

const WORST_FIRST = ['problem', 'warning', 'ok'] as const;

export const worstFirst = (findings: Finding[]) =>
  WORST_FIRST.flatMap((wanted) => findings.filter(({ level }) => level === wanted));

export function platformLevel(status: PlatformStatus): Level {
  if (status.kind === 'moodle') return worstFirst(status.findings)[0]?.level ?? 'ok';
  const { problems, notes, heldBack } = status;
  return heldBack || problems.length + notes.length > 0 ? 'warning' : 'ok';
}
