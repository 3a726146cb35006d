import type { ContentFile } from './scan';
import { readKeys, saysQuiz } from './settings';

const QUIZ_RULES = ['password', 'opens', 'closes', 'timeLimitMinutes', 'attemptLimit'];
const HARMLESS =
  'id formerly name description summary intro link text grade shuffleChoices shuffleQuestions ignoreCase negativeMarking keys';

/**
 * Whether a settings file that is no quiz's may be meant to guard one, as after a rename. With no
 * owner at all, so may a key that is misspelt or cannot be read.
 */
export function mayGuardQuiz(file: ContentFile, hasOwner: boolean): boolean {
  const keys = readKeys(file);
  if (keys?.includes('type')) return saysQuiz(file);
  if (hasOwner) return keys?.some((key) => QUIZ_RULES.includes(key)) ?? false;
  return keys?.some((key) => !HARMLESS.split(' ').includes(key)) ?? true;
}
