import { textOf } from '#contract/essay-text';
import type { AnswerFields, Question } from '#contract/questions';
import { sanitise } from '../html/sanitise';
import { htmlToText } from '../html/text';
import { isPlainEssay } from '../platforms/plain-essay';

/** A `richessay` as the `essay` that a client at level 0 knows. Null where that would lose something. */
export function asPlainEssay(question: Question): Question | null {
  const rules = question.payload?.richessay;
  const { html = '' } = question.composed ?? {};
  if (!rules || !isPlainEssay(rules, question.isGraded ? '' : html)) return null;
  const outline = rules.template && sanitise(`<blockquote>${rules.template}</blockquote>`);
  const displayText = question.displayText + outline;
  return {
    ...question,
    type: 'essay',
    text: htmlToText(displayText),
    displayText,
    payload: undefined,
    link: null,
    composed: undefined,
    written: textOf(html) || null,
  };
}

/** An attempt's entry, whose question has been lowered already, or a conflict's bare answer. */
export function withWrittenAnswer(holder: Partial<AnswerFields> & { question?: Question }) {
  const { composed, ...others } = holder;
  if (!composed) return holder;
  return { ...others, written: holder.question ? holder.question.written : textOf(composed.html) };
}
