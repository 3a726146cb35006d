import type { CampusQuestion, QuestionDraft } from './question';

type Question = Pick<CampusQuestion, 'body' | 'penalty'>;

/** As in Moodle, only a question with one choice to pick can earn less than nothing. */
function creditsOf({ body }: Question): number[] {
  const isSingle = body.type === 'multichoice' || body.type === 'truefalse';
  return isSingle ? body.options.map(({ credit }) => credit) : [];
}

export function hasNegativeWeights(question: QuestionDraft): boolean {
  return creditsOf(question).some((credit) => credit < 0);
}

/** `setting` is the quiz's `negativeMarking`. A question's own negative weights come before it. */
export function withPenalty(question: CampusQuestion, setting: number | boolean = false) {
  const credits = creditsOf(question);
  if (setting === false || credits.length === 0) return question;
  const isPriced = setting === true || credits.some((credit) => credit < 0);
  return { ...question, penalty: isPriced ? 0 : setting };
}

/** The share of its marks that a question gives for an answer with this credit. */
export function shareFor({ penalty }: Question, credit: number): number {
  if (credit > 0) return Math.min(1, credit);
  return penalty === undefined ? 0 : Math.max(-1, credit) || 0 - penalty;
}

/** The largest share of a question's marks that a wrong choice costs. Undefined if none costs any. */
export function highestPenalty(questions: Question[]): number | undefined {
  const costs = questions.flatMap((one) => creditsOf(one).map((credit) => -shareFor(one, credit)));
  return Math.max(0, ...costs) || undefined;
}
