import { latinDigits } from '#contract/digits';

/** A typed whole number from 1 to `most`, in either kind of digits. */
export function readCount(text: string, most: number): number | undefined {
  const digits = latinDigits(text).trim();
  const count = /^\d+$/.test(digits) ? Number(digits) : 0;
  return count >= 1 && count <= most ? count : undefined;
}
