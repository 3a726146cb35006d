import { isKeyShown, readAnswer, reviewedVerdict, traitsOf } from '#contract/answers';
import type { FinishedAttempt } from '#contract/attempts';
import type { GradedQuestion } from '#contract/questions';
import { searchableText } from '#contract/search';
import type { Outcome } from '#contract/study';
import { spellOutTex } from '../../html/formulas/formula-text';
import { memoise } from '../../html/memoise';
import { htmlToText } from '../../html/text';
import { isPlainEssay } from '../../platforms/plain-essay';
import type {
  PlatformAttempt,
  PlatformAttemptSummary,
  PlatformQuestion,
} from '../../platforms/platform';
import type { AttemptRow, StoredQuestion } from '../../store/study/snapshots';
import { presentReviewed } from '../attempts/present';
import { casesOf } from '../disclosure/cases';

/** Raise this when a question's content or the folding of text changes. Reviews are then copied afresh. */
const FORMAT = 4;
const PREVIEW_LENGTH = 240;
const INTRO_LENGTH = 120;

const NO_KEY = {
  verdict: null,
  mark: null,
  correctChoice: null,
  correctChoices: [],
  key: undefined,
  partReviews: undefined,
  choiceReviews: undefined,
  correctAnswer: null,
  displayCorrectAnswer: '',
  displayKeySentence: '',
  displayFeedback: '',
  displayGeneralFeedback: '',
} satisfies Partial<GradedQuestion>;

/** Lists typeset nothing, and a student searches for what they saw. */
const spellOut = memoise(spellOutTex);

/** Changes whenever a snapshot taken earlier may differ from the review. Null if there is no review. */
export function snapshotVersion({ reviewTerms, grade }: PlatformAttemptSummary): string | null {
  return reviewTerms && JSON.stringify([FORMAT, reviewTerms.scope, reviewTerms.isLasting, grade]);
}

/** An ended attempt's row, before any snapshot of its review. */
export function toAttemptRow(userId: string, attempt: PlatformAttemptSummary): AttemptRow {
  return {
    user_id: userId,
    attempt_id: attempt.id,
    quiz_id: attempt.quizId,
    grade: attempt.grade,
    max_grade: attempt.maxGrade,
    finished_at: attempt.finishedAt ?? attempt.startedAt,
    copy: null,
    copied_at: 0,
    is_lasting: Number(attempt.reviewTerms?.isLasting ?? false),
    changes_at: attempt.reviewTerms?.changesAt ?? null,
  };
}

export function toStoredQuestions(attempt: FinishedAttempt, source: PlatformAttempt) {
  const corrections = new Map(source.questions.map(({ slot, corrected }) => [slot, corrected]));
  const copies = new Map<string, StoredQuestion>();
  const cases = casesOf(attempt.data.map(({ question }) => question));
  for (const [index, { question: reviewed }] of attempt.data.entries()) {
    if (reviewed.type === 'description') continue;
    const descriptions = cases[index] ?? [];
    const question = asTaught(reviewed, corrections.get(reviewed.slot));
    const intro = descriptions.map(({ text }) => text).join(' ');
    // In one order, so that students whose rows were shuffled still share the question.
    const parts = question.parts.toSorted((a, b) => (a._id < b._id ? -1 : 1));
    const labels = [...question.choices, ...parts].map((one) => one.displayLabel);
    const searched = [question.text, ...labels.map(htmlToText), intro];
    copies.set(question._id, {
      question_id: question._id,
      slot: question.slot,
      is_practisable: isPractisable(question) ? 1 + levelToPractise(question) : 0,
      outcome: outcomeAsTaught(question, reviewed),
      text: previewOf(question.text),
      intro: previewOf(intro.trim(), INTRO_LENGTH),
      // Keys and feedback stay out, or a search would tell them without the platform being asked.
      search_text: searchableText(searched.map(spellOut).join(' ')),
      content: { question, displayIntro: joined(descriptions) },
    });
  }
  return [...copies.values()];
}

function joined(descriptions: GradedQuestion[]): string {
  const parts = descriptions.map(({ displayText }) => displayText);
  return parts.length > 1
    ? parts.map((html) => `<div dir="auto">${html}</div>`).join('')
    : parts.join('');
}

/** A review keeps the key that it was marked by. Study teaches today's, or else none. */
function asTaught(reviewed: GradedQuestion, corrected?: PlatformQuestion): GradedQuestion {
  if (corrected) {
    const keyChange = reviewed.keyChange && { type: 'applied' as const };
    return { ...presentReviewed(corrected), keyChange };
  }
  const own = { ...reviewed, interactions: null, interactionProfile: null };
  return reviewed.keyChange?.type === 'withdrawn' ? { ...own, ...NO_KEY } : own;
}

/** A right answer whose choice has been reworded is gone from the question, but is no miss. */
function outcomeAsTaught(question: GradedQuestion, reviewed: GradedQuestion): Outcome {
  const isAnswerGone = question.verdict === 'unanswered' && reviewed.verdict === 'correct';
  return isAnswerGone ? 'unknown' : outcomeOf(question);
}

export function previewOf(whole: string, length = PREVIEW_LENGTH): string {
  const text = spellOut(whole);
  if (text.length <= length) return text;
  return `${text.slice(0, length).replace(/\p{Cs}$/u, '')}…`;
}

/** There is something to check an answer against. */
function isPractisable(question: GradedQuestion): boolean {
  const { field, isMarkedByHand } = traitsOf(question.type);
  if (isMarkedByHand) return question.displayGeneralFeedback !== '';
  return field !== null && isKeyShown(question);
}

function levelToPractise({ type, payload }: GradedQuestion): number {
  return isPlainEssay(payload?.richessay, '') ? 0 : traitsOf(type).level;
}

function outcomeOf(question: GradedQuestion): Outcome {
  const verdict = reviewedVerdict(question, readAnswer(question.type, question));
  if (verdict === null || verdict === 'manual') return 'unknown';
  return verdict === 'correct' ? 'right' : 'wrong';
}
