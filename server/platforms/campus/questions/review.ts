import { isBlank } from '#contract/answers';
import type { Answer, Verdict } from '#contract/questions';
import type { QuestionReview } from '../../platform';
import { maxMarkOf, rulesOf, type CampusQuestion } from './question';
import { NO_CREDIT } from './question-type';

/** Grades one answer. It never earns less than nothing. */
export function reviewAnswer(question: CampusQuestion, answer: Answer | null): QuestionReview {
  const { body, generalFeedbackHtml } = question;
  const rules = rulesOf(body);
  const given = isBlank(answer) ? null : answer;
  const { credit, feedbackHtml } = (given && rules.grade?.(body, given)) ?? NO_CREDIT;
  const share = rounded(Math.min(1, Math.max(0, credit)));
  const maxMark = maxMarkOf(question);
  const verdict = given ? verdictOn(maxMark === null ? null : share) : 'unanswered';
  const remarks = [feedbackHtml, question.verdictFeedbackHtml?.[verdict]].filter(Boolean);
  return {
    verdict: body.type === 'description' ? null : verdict,
    mark: maxMark === null ? null : rounded(share * maxMark),
    correctChoices: [],
    correctAnswerHtml: '',
    ...rules.key?.(body),
    keySentenceHtml: '',
    feedbackHtml:
      remarks.length > 1 ? `<div>${remarks.join('</div><div>')}</div>` : remarks.join(''),
    generalFeedbackHtml,
  };
}

function rounded(value: number): number {
  return Number(value.toFixed(7));
}

function verdictOn(share: number | null): Verdict {
  if (share === null) return 'manual';
  if (share === 1) return 'correct';
  return share > 0 ? 'partial' : 'incorrect';
}
