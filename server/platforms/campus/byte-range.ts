import { AppError } from '../../errors';

const ONE_RANGE = /^bytes=(\d{0,15})-(\d{0,15})$/;

/**
 * The part of a file that a `Range` header asks for, with `end` included. Null for the whole, which
 * is also what HTTP lets a server send for several ranges.
 */
export function partOf(size: number, range = '') {
  const [, first = '', last = ''] = ONE_RANGE.exec(range) ?? [];
  if (first + last === '' || size === 0) return null;
  const start = first ? Number(first) : Math.max(0, size - Number(last));
  const end = first && last ? Math.min(Number(last), size - 1) : size - 1;
  if (start > end) {
    throw new AppError('invalid_request', { userMessage: 'That range is not within the file.' });
  }
  return { start, end, size: end - start + 1, contentRange: `bytes ${start}-${end}/${size}` };
}
