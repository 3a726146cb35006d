import { isBlank } from '#contract/answers';
import type { Answer, Verdict } from '#contract/questions';
import type { QuestionReview } from '../../platform';
import { isGradable, rulesOf, type CampusQuestion } from './question';
import { NO_CREDIT } from './question-type';

/** Grades one answer. Each question is worth one mark, and never less than none. */
export function reviewAnswer(question: CampusQuestion, answer: Answer | null): QuestionReview {
  const { body, generalFeedbackHtml } = question;
  const rules = rulesOf(body);
  const given = isBlank(answer) ? null : answer;
  const { credit, feedbackHtml } = (given && rules.grade?.(body, given)) ?? NO_CREDIT;
  const mark = isGradable(question) ? Number(Math.min(1, Math.max(0, credit)).toFixed(7)) : null;
  return {
    verdict: body.type === 'description' ? null : given ? verdictOn(mark) : 'unanswered',
    mark,
    correctChoices: [],
    correctAnswerHtml: '',
    ...rules.key?.(body),
    keySentenceHtml: '',
    feedbackHtml,
    generalFeedbackHtml,
  };
}

function verdictOn(mark: number | null): Verdict {
  if (mark === null) return 'manual';
  if (mark === 1) return 'correct';
  return mark > 0 ? 'partial' : 'incorrect';
}
