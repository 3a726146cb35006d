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

  key: ({ accepted }) => ({
    correctAnswerHtml: escapeHtml(accepted.find(({ credit }) => credit === 1)?.range?.label ?? ''),
  }),
};

function isWithin({ min, max }: NumberRange, value: number): boolean {
  // In binary, 7.4 - 0.05 comes out a hair above 7.35.
  const slack = 1e-14 * Math.max(Math.abs(min), Math.abs(max));
  return value >= min - slack && value <= max + slack;
}

const MAX_NUMBER_LENGTH = 100;
const GROUPED_THOUSANDS = /^[+-]?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?$/;

/** A number as English and Arabic keyboards type it, or null. */
export function readNumber(text: string): number | null {
  const latin = text
    .replace(/[\u200e\u200f\u061c\u066c]/g, '')
    .trim()
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace('٫', '.')
    .replaceAll('،', ',')
    .replace(/[−–]/g, '-');
  if (latin.length > MAX_NUMBER_LENGTH) return null;
  const plain = GROUPED_THOUSANDS.test(latin)
    ? latin.replace(/[, ]/g, '')
    : latin.replace(',', '.');
  const value = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  return Number.isFinite(value) ? value : null;
}
