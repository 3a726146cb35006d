import { z } from 'zod';
import { trail } from './catalogue';
import { html, id, named, timestamp } from './common';

/** Quiz rules that only the platform's own pages can honour. */
export const unsupportedRule = z.enum([
  'sequential',
  'immediateFeedback',
  'network',
  'secureWindow',
  'safeExamBrowser',
  'other',
]);
export type UnsupportedRule = z.infer<typeof unsupportedRule>;

/** The rules that a client follows itself, from `BEHAVIOUR_LEVEL` on. */
export const followedRule = z.enum(['sequential', 'immediateFeedback', 'certainty']);
export type FollowedRule = z.infer<typeof followedRule>;

export const BEHAVIOUR_LEVEL = 1;

/** Those of a quiz's rules that a client of this level cannot follow, by the names that it knows. */
export function rulesAbove(apiLevel: number | undefined, rules: FollowedRule[]): UnsupportedRule[] {
  if ((apiLevel ?? 0) >= BEHAVIOUR_LEVEL) return [];
  return rules.map((rule) => (rule === 'certainty' ? 'other' : rule));
}

export const quiz = named('Quiz', {
  _id: id,
  name: z.string(),
  displayName: z.string(),
  displayIntro: html,
  course: id,
  courseName: z.string(),
  trail,
  /** The highest possible grade. */
  grades: z.number(),
  /** Decimal places to which grades are shown. */
  decimals: z.number().int(),
  /** Left out where the platform has not said. */
  questionCount: z.number().int().optional(),
  /** Some of its questions are known to be answerable only on the platform's own page. */
  hasPartsElsewhere: z.boolean().optional(),
  /** Milliseconds. */
  timeLimit: z.number().nullable(),
  attemptLimit: z.number().int().nullable(),
  opensAt: timestamp.nullable(),
  closesAt: timestamp.nullable(),
  needsPassword: z.boolean(),
  /** Under negative marking, the largest share of a question's marks that a wrong choice costs. */
  penalty: z.number().optional(),
  /** The platform's reasons why this student cannot start a new attempt now. */
  refusals: z.array(z.string()),
  unsupportedRules: z.array(unsupportedRule),
  followedRules: z.array(followedRule).optional(),
  link: z.string().nullable(),
});
export type Quiz = z.infer<typeof quiz>;
