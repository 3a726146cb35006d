import { isKeyShown, readAnswer, reviewedVerdict, traitsOf } from '#contract/answers';
import type { FinishedAttempt } from '#contract/attempts';
import type { GradedQuestion } from '#contract/questions';
import { searchableText } from '#contract/search';
import type { Outcome, StudyQuestion } from '#contract/study';
import { spellOutTex } from '../../html/formulas/formula-text';
import { memoise } from '../../html/memoise';
import { htmlToText } from '../../html/text';
import { isPlainEssay } from '../../platforms/plain-essay';
import type { PlatformAttemptSummary } from '../../platforms/platform';
import type { AttemptRow, StoredQuestion } from '../../store/study/snapshots';

/** Raise this when `Content` or the folding of text changes. Reviews are then copied afresh. */
const FORMAT = 3;
const PREVIEW_LENGTH = 240;

/** Lists typeset nothing, and a student searches for what they saw. */
const spellOut = memoise(spellOutTex);

export type Content = Pick<StudyQuestion, 'question' | 'displayIntro'>;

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
    finished_at: attempt.finishedAt ?? attempt.startedAt,
    copy: null,
    copied_at: 0,
    is_lasting: Number(attempt.reviewTerms?.isLasting ?? false),
    changes_at: attempt.reviewTerms?.changesAt ?? null,
  };
}

export function toStoredQuestions({ data }: FinishedAttempt): StoredQuestion[] {
  const copies = new Map<string, StoredQuestion>();
  let displayIntro = '';
  for (const { question } of data) {
    if (question.type === 'description') {
      displayIntro = question.displayText;
      continue;
    }
    const own = { ...question, interactions: null, interactionProfile: null };
    const labels = [...question.choices, ...question.parts].map((one) => one.displayLabel);
    copies.set(question._id, {
      question_id: question._id,
      slot: question.slot,
      is_practisable: isPractisable(question) ? 1 + levelToPractise(question) : 0,
      outcome: outcomeOf(question),
      text: previewOf(question.text),
      // Keys and feedback stay out, or a search would tell them without the platform being asked.
      search_text: searchableText(
        [question.text, ...labels.map(htmlToText)].map(spellOut).join(' '),
      ),
      content: JSON.stringify({ question: own, displayIntro } satisfies Content),
    });
  }
  return [...copies.values()];
}

export function previewOf(whole: string): string {
  const text = spellOut(whole);
  if (text.length <= PREVIEW_LENGTH) return text;
  return `${text.slice(0, PREVIEW_LENGTH).replace(/\p{Cs}$/u, '')}…`;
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
