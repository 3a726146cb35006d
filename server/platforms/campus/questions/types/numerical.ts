import type { WrittenKey } from '#contract/kinds/written';
import { isWithin, readNumber } from '#contract/numbers';
import type { AnswerTo } from '#contract/question-types';
import { escapeHtml } from '../../../../html/text';
import { ContentError, quoted } from '../../problems';
import { requireFullCredit } from '../options';
import { NO_CREDIT, type Outcome, type GradedRules } from '../question-type';

export interface NumberRange {
  min: number;
  max: number;
  /** As a review shows it, such as "7.4 ± 0.05". */
  label: string;
}

/** Without a range, it takes any answer. */
interface Accepted extends Outcome {
  range: NumberRange | null;
}

export interface Numerical {
  type: 'numerical';
  accepted: Accepted[];
}

export function buildNumerical(accepted: Accepted[]): Numerical {
  requireFullCredit(accepted);
  return { type: 'numerical', accepted };
}

export function rangeAround(middle: string, tolerance = ''): NumberRange {
  const [value, margin] = [numberIn(middle), Math.abs(numberIn(tolerance.trim() || '0'))];
  const label = margin ? `${middle.trim()} ± ${margin}` : middle.trim();
  return { min: value - margin, max: value + margin, label };
}

/** A number in a question file. */
export function numberIn(text: string): number {
  const value = readNumber(text);
  if (value === null) throw new ContentError(`${quoted(text)} is not a number.`);
  return value;
}

export const numerical: GradedRules<Numerical, AnswerTo<'numerical'>> = {
  grade({ accepted }, { written }) {
    const value = readNumber(written);
    const isMet = ({ range }: Accepted) => !range || (value !== null && isWithin(range, value));
    return accepted.find(isMet) ?? NO_CREDIT;
  },

  key({ accepted }) {
    const best = accepted.find(({ credit }) => credit === 1);
    return {
      correctAnswerHtml: escapeHtml(best?.range?.label ?? ''),
      key: { written: best ? marginOf(best, accepted) : {} },
    };
  },
};

/** The range that the key shows. Any other that earns credit stays untold. */
function marginOf(best: Accepted, accepted: Accepted[]): WrittenKey {
  if (!best.range) return {};
  const { min, max } = best.range;
  // The first range that is met decides, so an earlier one can take part of this one away.
  const isOverruled = accepted
    .slice(0, accepted.indexOf(best))
    .some(({ range }) => !range || (range.min <= max && range.max >= min));
  const isOnly = accepted.every((one) => one === best || one.credit <= 0);
  return isOverruled ? {} : { range: { min, max, isOnly } };
}
