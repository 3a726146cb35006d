/** What both ends know of editing the content folder. No zod here: the app imports it. */

import type { QuestionFields } from './content';
import type { PaperProblemCode } from './paper-problems';

/** Small enough to arrive on a poor connection before the server gives up on it. */
export const UPLOAD_PIECE_BYTES = 256 * 1024;
export const MAX_UPLOAD_BYTES = 100 * 1000 * 1000;
export const MAX_FIELD_LENGTH = 100_000;
export const MAX_EDITED_CHOICES = 26;

export const EDITABLE_TYPES = [
  'multichoice',
  'multiselect',
  'truefalse',
  'shortanswer',
  'essay',
  'description',
] as const;

/** The keys of a quiz's settings file that its form sets. */
export const RULE_NAMES = [
  'name',
  'intro',
  'available',
  'opens',
  'closes',
  'timeLimitMinutes',
  'attemptLimit',
  'password',
  'feedback',
  'navigation',
  'questionsPerPage',
  'shuffleQuestions',
  'shuffleChoices',
  'ignoreCase',
  'negativeMarking',
  'grade',
] as const;
export type RuleName = (typeof RULE_NAMES)[number];

/** Whether some HTML shows nothing, as an emptied editor's does. */
export function isBlankHtml(html: string): boolean {
  return html.replace(/<\/?(p|div|br|span|b|i|su[bp])\b[^<>]*>|&nbsp;|\s/gi, '') === '';
}

/** What keeps these fields from being a question that can be asked. */
export function faultsOf({ type, stem, choices }: QuestionFields): PaperProblemCode[] {
  const hasKey = type !== 'essay' && type !== 'description';
  const isRight = (credit: number) => (type === 'multiselect' ? credit > 0 : credit === 1);
  const found: [PaperProblemCode, boolean][] = [
    ['no_stem', isBlankHtml(stem)],
    ['too_few_choices', hasKey && type !== 'shortanswer' && choices.length < 2],
    ['empty_choice', hasKey && choices.some(({ text }) => isBlankHtml(text))],
    ['no_key', hasKey && !choices.some(({ credit }) => isRight(credit))],
  ];
  return found.flatMap(([code, isFound]) => (isFound ? code : []));
}
