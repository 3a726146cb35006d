import { MAX_ANSWERS } from '../../limits';
import { ContentError, quoted } from '../../problems';
import { cut, slice, trim, type Source } from './source';

/** One `=` or `~` item between the braces. */
export interface Entry {
  marker: '=' | '~';
  credit: number;
  label: Source;
  feedback: string;
}

const WEIGHT = /^%([-−–]?\d+(?:[.,]\d+)?)%/;

export function readEntries(block: Source): Entry[] {
  const starts = findMarkers(block.mask);
  if (starts[0] !== 0) {
    throw new ContentError(
      `Each answer must start with = or ~, and ${quoted(block.text)} does not.`,
    );
  }
  if (starts.length > MAX_ANSWERS) {
    throw new ContentError(`It has ${starts.length} answers. The limit is ${MAX_ANSWERS}.`);
  }
  return starts.map((start, index) => readEntry(slice(block, start, starts[index + 1])));
}

function readEntry(source: Source): Entry {
  const marker = source.text.startsWith('=') ? '=' : '~';
  const [answer, feedback] = cut(trim(slice(source, 1)), '#');
  const [weight = '', percent = marker === '=' ? '100' : '0'] = WEIGHT.exec(answer.text) ?? [];
  const credit = Number(percent.replace(',', '.').replace(/[−–]/, '-')) / 100;
  if (Math.abs(credit) > 1) throw new ContentError(`The weight ${weight} is beyond 100%.`);
  return {
    marker,
    credit,
    label: trim(slice(answer, weight.length)),
    feedback: feedback?.text ?? '',
  };
}

/**
 * Where the entries start. Strict GIFT starts one at every `=` and `~`, which cuts "pH = 7.4" in two
 * and makes "7.4" a right answer. So a sign that is set unlike the block's real markers is text,
 * as long as that leaves the question a right answer.
 */
function findMarkers(mask: string): number[] {
  const all = [...mask.matchAll(/[=~]/g)].map(({ index }) => index);
  if (all.length > 10 * MAX_ANSWERS) return all;
  const isMarker = /\n[=~]/.test(mask) ? isMarkerInList : isMarkerInLine;
  const likely = all.filter((at) => at === 0 || mask[at - 1] === '\n' || isMarker(mask, at));
  const hasRightAnswer = likely.some((at) => /^(=|~\s*%\d)/.test(mask.slice(at)));
  return hasRightAnswer ? likely : all;
}

/** In a block that puts its entries on lines of their own. */
function isMarkerInList(mask: string, at: number): boolean {
  const before = mask.slice(mask.lastIndexOf('\n', at) + 1, at);
  const [after = ''] = mask.slice(at).split('\n', 1);
  if (!/^[=~].*\S\s+$/.test(before) || /^=\s/.test(after)) return false;
  return !before.includes('#') || after.includes('#');
}

/** In a block that runs its entries together. */
function isMarkerInLine(mask: string, at: number): boolean {
  if (/^(~|=\s*->)/.test(mask.slice(at))) return true;
  const isSpaced = /\s/.test(mask.charAt(at - 1));
  if (!isSpaced) return !/\s[=~]/.test(mask) && !/[<>]/.test(mask.charAt(at - 1));
  return /\S/.test(mask.charAt(at + 1)) || /\s/.test(mask.charAt(1));
}
