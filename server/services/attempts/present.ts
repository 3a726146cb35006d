import { toAnswerFields } from '#contract/answers';
import type { Attempt, AttemptSummary } from '#contract/attempts';
import { AttemptState } from '#contract/constants';
import type { Choice, GradedQuestion, OpenQuestion } from '#contract/questions';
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
    startedAt: attempt.startedAt,
    finishedAt: attempt.finishedAt,
    reviewable: attempt.reviewable,
  };
}

export function presentAttempt(attempt: PlatformAttempt, facts: PortalFacts): Attempt {
  const summary = presentSummary(attempt, facts.userId);
  const entries = attempt.questions.map((source) => ({
    source,
    entry: {
      slot: source.slot,
      revision: facts.revisions.get(source.slot)?.revision ?? 0,
      question: presentQuestion(source, facts.profiles.get(source.id) ?? null),
      ...toAnswerFields(source.answer),
    },
  }));

  if (isOpen(attempt)) {
    return {
      ...summary,
      state: AttemptState.inProgress,
      deadline: attempt.deadline,
      serverTime: Date.now(),
      data: entries.map(({ entry }) => entry),
    };
  }
  return {
    ...summary,
    state: AttemptState.finished,
    displayFeedback: sanitise(attempt.feedbackHtml),
    reviewIsLasting: attempt.reviewTerms?.isLasting ?? false,
    data: entries.map(({ entry, source }) => ({
      ...entry,
      question: withReview(entry.question, source),
    })),
  };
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
    choices: choices.map(sanitiseLabel),
    choiceLayout: source.choices.map((choice) => choices.indexOf(choice)),
    choiceNumbering: source.choiceNumbering,
    parts: source.parts.map(sanitiseLabel),
    maxMark: source.maxMark,
    link: source.link,
    interactions: profile?._id ?? null,
    interactionProfile: profile,
    isGraded: false,
    // Last, since V8 is slow to add fields to an object that began as a copy.
    ...toAnswerFields(source.answer),
  };
}

function withReview(question: OpenQuestion, { review, choices }: PlatformQuestion): GradedQuestion {
  const correctChoices = review?.correctChoices ?? [];
  const labels = choices
    .filter((choice) => correctChoices.includes(choice._id))
    .map((choice) => sanitise(choice.displayLabel));
  const key = listed(labels) || sanitise(review?.correctAnswerHtml ?? '');
  return {
    ...question,
    isGraded: true,
    verdict: review?.verdict ?? null,
    mark: review?.mark ?? null,
    correctChoice: question.type === 'multiselect' ? null : (correctChoices[0] ?? null),
    correctChoices,
    correctAnswer: htmlToText(key) || null,
    displayCorrectAnswer: key,
    displayKeySentence: sanitise(review?.keySentenceHtml ?? ''),
    displayFeedback: sanitise((review?.feedbackHtml ?? '') + (review?.commentHtml ?? '')),
    displayGeneralFeedback: sanitise(review?.generalFeedbackHtml ?? ''),
  };
}

function listed(labels: string[]): string {
  if (labels.length <= 1) return labels.join('');
  return `<ul>${labels.map((label) => `<li>${label}</li>`).join('')}</ul>`;
}

function sanitiseLabel<Labelled extends Choice>(item: Labelled): Labelled {
  return { ...item, displayLabel: sanitise(item.displayLabel) };
}
