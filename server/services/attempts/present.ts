import { toAnswerFields, traitsOf } from '#contract/answers';
import type { Attempt, AttemptSummary } from '#contract/attempts';
import { AttemptState } from '#contract/constants';
import type {
  Choice,
  ChoiceReviews,
  GradedQuestion,
  KeyChange,
  OpenQuestion,
  PartReview,
} from '#contract/questions';
import type { ReactionProfile } from '#contract/reactions';
import { sanitise } from '../../html/sanitise';
import { htmlToText } from '../../html/text';
import type {
  PlatformAttempt,
  PlatformAttemptSummary,
  PlatformQuestion,
} from '../../platforms/platform';
import type { Revision } from '../../store/revisions';

/** What the portal itself knows about an attempt. */
interface PortalFacts {
  userId: string;
  revisions: Map<number, Revision>;
  profiles: Map<string, ReactionProfile>;
}

export function isOpen({ status }: PlatformAttemptSummary): boolean {
  return status === 'inProgress' || status === 'overdue';
}

export function presentSummary(attempt: PlatformAttemptSummary, userId: string): AttemptSummary {
  return {
    _id: attempt.id,
    quiz: attempt.quizId,
    user: userId,
    number: attempt.number,
    state: isOpen(attempt) ? AttemptState.inProgress : AttemptState.finished,
    status: attempt.status,
    grades: attempt.grade,
    maxGrade: attempt.maxGrade,
    startedAt: attempt.startedAt,
    finishedAt: attempt.finishedAt,
    reviewable: attempt.reviewable,
  };
}

export function presentAttempt(attempt: PlatformAttempt, facts: PortalFacts): Attempt {
  const summary = presentSummary(attempt, facts.userId);
  const entryOf = (source: PlatformQuestion) => ({
    slot: source.slot,
    revision: facts.revisions.get(source.slot)?.revision ?? 0,
    question: presentQuestion(source, facts.profiles.get(source.id) ?? null),
    ...toAnswerFields(source.answer),
  });
  function checked(source: PlatformQuestion) {
    const entry = entryOf(source);
    return { state: 'checked' as const, ...entry, question: withReview(entry.question, source) };
  }

  if (isOpen(attempt)) {
    return {
      ...summary,
      state: AttemptState.inProgress,
      deadline: attempt.deadline,
      serverTime: Date.now(),
      data: attempt.questions.map((source) => {
        if (source.state === 'checked') return checked(source);
        const isOverdue = attempt.status === 'overdue' && source.state === 'answerable';
        return { state: isOverdue ? 'locked' : source.state, ...entryOf(source) };
      }),
    };
  }
  return {
    ...summary,
    state: AttemptState.finished,
    displayFeedback: sanitise(attempt.feedbackHtml),
    reviewIsLasting: attempt.reviewTerms?.isLasting ?? false,
    data: attempt.questions.map(checked),
  };
}

/** One question of a review, without the student's reactions. */
export function presentReviewed(source: PlatformQuestion): GradedQuestion {
  return withReview(presentQuestion(source, null), source);
}

function presentQuestion(source: PlatformQuestion, profile: ReactionProfile | null): OpenQuestion {
  const displayText = sanitise(source.stemHtml);
  const choices = source.choices.toSorted((a, b) => (a._id < b._id ? -1 : 1));
  return {
    _id: source.id,
    slot: source.slot,
    number: source.number,
    type: source.type,
    text: htmlToText(displayText),
    displayText,
    displayPicture: source.pictureHtml && sanitise(source.pictureHtml),
    choices: choices.map(sanitiseLabel),
    choiceLayout: source.choices.map((choice) => choices.indexOf(choice)),
    choiceNumbering: source.choiceNumbering,
    parts: source.parts.map(sanitiseLabel),
    payload: source.payload,
    maxMark: source.maxMark,
    link: source.link,
    interactions: profile?._id ?? null,
    interactionProfile: profile,
    isGraded: false,
    // Last, since V8 is slow to add fields to an object that began as a copy.
    ...toAnswerFields(source.answer),
  };
}

function keyInWords({ review, choices }: PlatformQuestion): string {
  const labels = choices
    .filter((choice) => review?.correctChoices.includes(choice._id))
    .map((choice) => sanitise(choice.displayLabel));
  return listed(labels) || sanitise(review?.correctAnswerHtml ?? '');
}

function keyChangeOf(source: PlatformQuestion): KeyChange | undefined {
  if (source.isKeyWithdrawn) return { type: 'withdrawn' };
  if (!source.corrected) return undefined;
  const displayCorrectAnswer = keyInWords(source.corrected);
  const isSame = displayCorrectAnswer === keyInWords(source);
  return isSame ? undefined : { type: 'corrected', displayCorrectAnswer };
}

function withReview(question: OpenQuestion, source: PlatformQuestion): GradedQuestion {
  const { review } = source;
  const correctChoices = review?.correctChoices ?? [];
  const key = keyInWords(source);
  return {
    ...question,
    isGraded: true,
    verdict: review?.verdict ?? null,
    mark: review?.mark ?? null,
    correctChoice: traitsOf(question.type).field === 'chosen' ? (correctChoices[0] ?? null) : null,
    correctChoices,
    key: review?.key,
    partReviews: review?.partReviews && sanitiseParts(review.partReviews),
    choiceReviews: review?.choiceReviews && sanitiseChoices(review.choiceReviews),
    correctAnswer: htmlToText(key) || null,
    displayCorrectAnswer: key,
    displayKeySentence: sanitise(review?.keySentenceHtml ?? ''),
    displayFeedback: sanitise((review?.feedbackHtml ?? '') + (review?.commentHtml ?? '')),
    displayGeneralFeedback: sanitise(review?.generalFeedbackHtml ?? ''),
    keyChange: keyChangeOf(source),
  };
}

function sanitiseParts(reviews: Record<string, PartReview>): Record<string, PartReview> {
  return Object.fromEntries(
    Object.entries(reviews).map(([id, { displayFeedback, displayCorrectAnswer, ...rest }]) => [
      id,
      {
        ...rest,
        displayFeedback: displayFeedback && sanitise(displayFeedback),
        displayCorrectAnswer: displayCorrectAnswer && sanitise(displayCorrectAnswer),
      },
    ]),
  );
}

function sanitiseChoices(reviews: ChoiceReviews): ChoiceReviews {
  return Object.fromEntries(
    Object.entries(reviews).map(([id, { credit, displayFeedback }]) => [
      id,
      { credit, displayFeedback: sanitise(displayFeedback) },
    ]),
  );
}

function listed(labels: string[]): string {
  if (labels.length <= 1) return labels.join('');
  return `<ul>${labels.map((label) => `<li>${label}</li>`).join('')}</ul>`;
}

function sanitiseLabel<Labelled extends Choice>(item: Labelled): Labelled {
  return { ...item, displayLabel: sanitise(item.displayLabel) };
}
