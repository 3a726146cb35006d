import { latinDigits } from '#contract/digits';
import type { AnswerTo } from '#contract/question-types';
import { escapeHtml } from '../../../../html/text';
import { tidyText } from '../../formats/decode';
import { ContentError } from '../../problems';
import { requireFullCredit } from '../options';
import { NO_CREDIT, type Outcome, type GradedRules } from '../question-type';

/** In `pattern`, `*` stands for any text and `\*` for an asterisk. */
interface Accepted extends Outcome {
  pattern: string;
}

export interface ShortAnswer {
  type: 'shortanswer';
  accepted: Accepted[];
  ignoreCase: boolean;
}

export function buildShortAnswer(accepted: Accepted[]): ShortAnswer {
  if (accepted.some(({ pattern }) => pattern === '')) throw new ContentError('An answer is empty.');
  requireFullCredit(accepted);
  return { type: 'shortanswer', accepted, ignoreCase: false };
}

export const shortanswer: GradedRules<ShortAnswer, AnswerTo<'shortanswer'>> = {
  grade({ accepted, ignoreCase }, answer) {
    const fold = (text: string) => asTyped(ignoreCase ? text.toLowerCase() : text);
    const written = fold(answer.written);
    return accepted.find(({ pattern }) => matches(literalsOf(fold(pattern)), written)) ?? NO_CREDIT;
  },

  key({ accepted, ignoreCase }) {
    const best = accepted.find(({ credit }) => credit === 1)?.pattern ?? '';
    return {
      correctAnswerHtml: escapeHtml(literalsOf(best).filter(Boolean).join('*')),
      ...(ignoreCase && { key: { written: { ignoreCase } } }),
    };
  },
};

/** Word and phones curl the apostrophe in "Crohn's" without being asked. */
function asTyped(text: string): string {
  return latinDigits(tidyText(text)).replace(/[‘’]/g, "'").replace(/[“”]/g, '"').trim();
}

function literalsOf(pattern: string): string[] {
  return pattern.split(/(?<!\\)\*/).map((literal) => literal.replaceAll('\\*', '*'));
}

/** No regular expression, which a long answer could keep busy for minutes. */
function matches([first = '', ...rest]: string[], text: string): boolean {
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const literal of rest) {
    const at = text.indexOf(literal, from);
    if (at < 0) return false;
    from = at + literal.length;
  }
  return text.slice(from).endsWith(last);
}
