import { isBlank, readAnswer } from '#contract/answers';
import type { Answer, Choice } from '#contract/questions';
import type { QuestionReview } from '../../platform';
import { shareFor } from './penalties';
import { maxMarkOf, rulesOf, type CampusQuestion } from './question';
import { NO_CREDIT, rounded, verdictOn } from './question-type';

/** Grades one answer. Only under negative marking can it earn less than nothing. */
export function reviewAnswer(
  question: CampusQuestion,
  answer: Answer | null,
  offered?: Choice[],
): QuestionReview {
  const { body, generalFeedbackHtml } = question;
  const rules = rulesOf(body);
  const given = isBlank(answer) ? null : answer;
  const { credit, feedbackHtml } = (given && rules.grade?.(body, given)) ?? NO_CREDIT;
  const share = given ? rounded(shareFor(question, credit)) : 0;
  const maxMark = maxMarkOf(question);
  const verdictIfGiven = maxMark === null ? 'manual' : verdictOn(share);
  const verdict = given ? verdictIfGiven : 'unanswered';
  const held = given ?? readAnswer(body.type);
  const remarks = [feedbackHtml, question.verdictFeedbackHtml?.[verdict]].filter(Boolean);
  return {
    verdict: body.type === 'description' ? null : verdict,
    mark: maxMark === null ? null : rounded(share * maxMark),
    correctChoices: [],
    correctAnswerHtml: '',
    ...rules.key?.(body, offered),
    ...(held && rules.reviewParts && { partReviews: rules.reviewParts(body, held) }),
    keySentenceHtml: '',
    feedbackHtml:
      remarks.length > 1 ? `<div>${remarks.join('</div><div>')}</div>` : remarks.join(''),
    generalFeedbackHtml,
  };
}
