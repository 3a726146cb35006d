import { latinDigits } from './digits';

export function isWithin({ min, max }: { min: number; max: number }, value: number): boolean {
  // In binary, 7.4 - 0.05 comes out a hair above 7.35.
  const slack = 1e-14 * Math.max(Math.abs(min), Math.abs(max));
  return value >= min - slack && value <= max + slack;
}

const MAX_NUMBER_LENGTH = 100;
const GROUPED_THOUSANDS = /^[+-]?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?$/;

/** A number as English and Arabic keyboards type it, or null. */
export function readNumber(text: string): number | null {
  const latin = latinDigits(text)
    .replace(/[\u200e\u200f\u061c\u066c]/g, '')
    .trim()
    .replaceAll('،', ',')
    .replace(/[−–]/g, '-');
  if (latin.length > MAX_NUMBER_LENGTH) return null;
  const plain = GROUPED_THOUSANDS.test(latin)
    ? latin.replace(/[, ]/g, '')
    : latin.replace(',', '.');
  const value = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  return Number.isFinite(value) ? value : null;
}
