/** What an answer means, for both ends. No zod here: the app imports this file at run time. */

import { composedOf } from './kinds/composed';
import type { AnswerKind, Offer, Rename } from './kinds/kind';
import { answerKinds, questionTypes } from './question-types';
import type {
  AnswerField,
  AnswerIn,
  AnswerValues,
  QuestionType,
  TypeTraits,
} from './question-types';
import type { Answer, AnswerFields, GradedQuestion, Verdict } from './questions';

export { textToHtml } from './kinds/written';

const kinds = new Map<string, AnswerKind<unknown, unknown>>(Object.entries(answerKinds));

/** A newer app on this device may have stored a shape that this one can only keep and send. */
const UNKNOWN_KIND: Omit<AnswerKind<unknown>, 'schema'> = {
  blank: undefined,
  isTyped: false,
  isIntact: () => true,
  fingerprint: (value) => JSON.stringify(value),
  fits: () => false,
  renamed: (value) => value,
  describe: () => '…',
  judge: () => null,
};

function valuesIn(answer: object): [string, unknown][] {
  return Object.entries(answer).filter(([name]) => name !== 'certainty');
}

function unpack(answer: object) {
  const [field = '', value] = valuesIn(answer)[0] ?? [];
  const kind: Omit<AnswerKind<unknown, unknown>, 'schema'> = kinds.get(field) ?? UNKNOWN_KIND;
  return { field: field as AnswerField, value, kind };
}

/** A newer server or app may have given a type, or a shape of answer, that this one doesn't know. */
export function knownType(type: QuestionType, answer: Answer | null = null): QuestionType {
  const isKnown = type in questionTypes && (!answer || kinds.has(unpack(answer).field));
  return isKnown ? type : 'unsupported';
}

export function traitsOf(type: QuestionType): TypeTraits {
  return questionTypes[knownType(type)];
}

/** The answer that `fields` hold for a question of this type; blank if they hold none. */
export function readAnswer(type: QuestionType, fields: Partial<AnswerFields> = {}): Answer | null {
  const { field } = traitsOf(type);
  // A client at level 0 may have given it, since the rest was fetched.
  if (field === 'composed' && fields.written) return { composed: composedOf(fields.written) };
  return field && ({ [field]: fields[field] ?? answerKinds[field].blank } as AnswerIn<AnswerField>);
}

/** The answer of the same shape as `like` that `fields` hold, whatever the question's type. */
export function readAnswerLike(like: Answer, fields: Partial<AnswerFields>): Answer | null {
  const { field } = unpack(like);
  return fields[field] ? ({ [field]: fields[field] } as AnswerIn<AnswerField>) : null;
}

export function toAnswerFields(answer: Answer | null): AnswerFields {
  const fields = { chosen: null, written: null, ...answer };
  return { ...fields, written: fields.written === '' ? null : fields.written };
}

/** What an answer holds in this field; blank if it has another shape. */
export function valueIn<Field extends AnswerField>(field: Field, answer: Answer | null) {
  const values: Partial<AnswerValues> = answer ?? {};
  return (values[field] ?? answerKinds[field].blank) as AnswerValues[Field];
}

export function blankLike(answer: Answer): Answer {
  const { field, kind } = unpack(answer);
  return { [field]: kind.blank } as Answer;
}

export function isIntactAnswer(stored: unknown): stored is Answer {
  if (!stored || typeof stored !== 'object' || valuesIn(stored).length !== 1) return false;
  const { kind, value } = unpack(stored);
  return kind.isIntact(value);
}

/** Null for a blank. */
function fingerprint(answer: Answer | null): string | null {
  if (!answer) return null;
  const { field, kind, value } = unpack(answer);
  const print = kind.fingerprint(value);
  return print === kind.fingerprint(kind.blank) ? null : `${kind.printsAs ?? field} ${print}`;
}

export function isBlank(answer: Answer | null): boolean {
  return fingerprint(answer) === null;
}

export function isSameAnswer(first: Answer | null, second: Answer | null): boolean {
  return fingerprint(first) === fingerprint(second) && first?.certainty === second?.certainty;
}

/** Half a matching is neither blank nor complete. */
export function isComplete(offer: Offer, answer: Answer | null): boolean {
  if (!answer || isBlank(answer)) return false;
  const { kind, value } = unpack(answer);
  return kind.isComplete?.(value, offer) ?? true;
}

export function isTyped(answer: Answer): boolean {
  return unpack(answer).kind.isTyped;
}

/** Why a question cannot take this answer, as the end of a sentence about it. Null if it can. */
export function findMisfit(question: Offer & { type: QuestionType }, answer: Answer) {
  const wanted = traitsOf(question.type).field;
  const { field, kind, value } = unpack(answer);
  if (!wanted) return 'takes no answer here';
  if (field !== wanted) return `is answered with "${wanted}"`;
  return kind.fits(value, question) ? null : 'has no such choice';
}

export function pickedIds(answer: Answer | null): string[] {
  const { kind, value } = unpack(answer ?? {});
  return kind.picks?.(value) ?? [];
}

/** Such an answer holds none of the student's own words, so all who gave it can share its explanation. */
export function isMadeOfChoices(answer: Answer | null): answer is Answer {
  const { field } = unpack(answer ?? {});
  return ['chosen', 'selected', 'placed', 'ordered'].includes(field) && !isBlank(answer);
}

export function renamedAnswer(answer: Answer, choiceId: Rename, partId: Rename): Answer {
  const { field, kind, value } = unpack(answer);
  return { ...answer, [field]: kind.renamed(value, choiceId, partId) };
}

/** An answer in words, as HTML, for showing away from its controls. Empty if it is blank. */
export function answerHtml(offer: Offer, answer: Answer): string {
  const { kind, value } = unpack(answer);
  return kind.describe(value, offer);
}

export function isKeyShown(question: GradedQuestion): boolean {
  const { correctChoice, correctAnswer, displayCorrectAnswer, displayKeySentence } = question;
  return [correctChoice, correctAnswer, displayCorrectAnswer, displayKeySentence].some(Boolean);
}

export function repeatsReviewed(question: GradedQuestion, answer: Answer | null): boolean {
  return !isBlank(answer) && isSameAnswer(answer, readAnswer(question.type, question));
}

/**
 * Marks any answer to a reviewed question from what its review shows, or gives null where only a
 * person can tell. No grade comes from this: grading is the platform's.
 */
export function judge(question: GradedQuestion, answer: Answer | null): Verdict | null {
  const { type, verdict } = question;
  if (!traitsOf(type).field) return null;
  if (!answer || isBlank(answer)) return 'unanswered';
  const isMarked = verdict === 'correct' || verdict === 'partial' || verdict === 'incorrect';
  if (isMarked && repeatsReviewed(question, answer)) return verdict;
  const { field, kind, value } = unpack(answer);
  return kind.judge(value, shownKeyOf(question, field));
}

/** The share of the mark that a partly right answer earns, for a kind that can tell. */
export function knownCredit(question: GradedQuestion, answer: Answer): number | undefined {
  const { field, kind, value } = unpack(answer);
  return kind.creditOf?.(value, shownKeyOf(question, field));
}

function shownKeyOf(question: GradedQuestion, field: AnswerField) {
  return { ...question, key: question.key?.[field], reviewed: question[field] };
}

/** Whether an answer holds in this row or gap what the reviewed one did. */
export function repeatsReviewedPart(question: GradedQuestion, answer: Answer | null, id: string) {
  const { field, kind, value } = unpack(answer ?? {});
  if (!kind.partOf) return repeatsReviewed(question, answer);
  return kind.partOf(value, id) === kind.partOf(question[field] ?? kind.blank, id);
}

/** How each row, gap or item of any answer did, as far as the review tells. */
export function judgeParts(question: GradedQuestion, answer: Answer | null) {
  const { field, kind, value } = unpack(answer ?? readAnswer(question.type) ?? {});
  const verdicts = kind.judgeParts?.(value, shownKeyOf(question, field)) ?? {};
  if (!isSameAnswer(answer, readAnswer(question.type, question))) return verdicts;
  for (const [id, { verdict }] of Object.entries(question.partReviews ?? {})) {
    if (verdict) verdicts[id] = verdict;
  }
  return verdicts;
}

/** How the answer given in an attempt did: the platform's word, or else what the key shows. */
export function reviewedVerdict(question: GradedQuestion, answer: Answer | null): Verdict | null {
  if (question.verdict || !isKeyShown(question)) return question.verdict;
  // A review has nobody to ask, so there a short answer that is not the key counts as wrong.
  const isUnlikeKey = question.type === 'shortanswer' && question.correctAnswer !== null;
  return judge(question, answer) ?? (isUnlikeKey ? 'incorrect' : null);
}
