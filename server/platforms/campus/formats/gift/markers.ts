import { MAX_ANSWERS } from '../../limits';
import { ContentError, quoted } from '../../problems';
import type { Source } from './source';

/** An `=` or `~`, with what stands either side of it on its line, as far as the next sign. */
interface Sign {
  at: number;
  sign: string;
  before: string;
  after: string;
  startsLine: boolean;
}

const NUMBER = /^\s*[\d٠-٩]/;
const ABOUT = /(^|[\s#])(about|around|approx\.?|approximately|roughly|is|of|حوالي)\s+$/i;

/**
 * Where the entries start. Strict GIFT starts one at every `=` and `~`, which cuts "pH = 7.4" in two
 * and makes "7.4" a right answer. So layout decides, and a sign that it leaves in doubt is reported.
 */
export function findMarkers({ text, mask }: Source): number[] {
  const all = [...mask.matchAll(/[=~]/g)].map(({ index }) => index);
  if (all.length > 10 * MAX_ANSWERS) return all;
  const signs = all.map((at, index) => ({
    at,
    sign: mask.charAt(at),
    before: mask.slice((all[index - 1] ?? -1) + 1, at).replace(/^[^]*\n/, ''),
    after: mask.slice(at + 1, all[index + 1]).replace(/\n[^]*/, ''),
    startsLine: at === 0 || mask[at - 1] === '\n',
  }));

  const isList = /\n[=~]/.test(mask);
  const isMarker = isList ? isMarkerInList : isMarkerInLine;
  let markers = signs.filter((sign) => sign.startsLine || isMarker(mask, sign));
  const wrong = markers.filter(({ sign }) => sign === '~');
  if (isList && wrong.length > 0 && wrong.every(({ startsLine }) => startsLine)) {
    return signs.filter(({ startsLine }) => startsLine).map(({ at }) => at);
  }
  if (!markers.some(({ sign, after }) => sign === '=' || /^\s*%\d/.test(after))) markers = signs;

  const doubtful = findDoubtful(markers, signs, isList);
  if (doubtful) {
    const { at, sign, before, after } = doubtful;
    const place = quoted(text.slice(at - Math.min(before.length, 20), at + 1 + after.length));
    throw new ContentError(
      `The ${sign} in ${place} may or may not start an answer. Put each answer on its own line, and write \\${sign} in its text.`,
    );
  }
  return markers.map(({ at }) => at);
}

/** In a block that puts its entries on lines of their own. */
function isMarkerInList(mask: string, { at, sign, before, after }: Sign): boolean {
  const start = mask.slice(mask.lastIndexOf('\n', at) + 1, at);
  const [rest = ''] = mask.slice(at).split('\n', 1);
  if (!/^[=~].*\S\s+$/.test(start) || /^=\s/.test(rest)) return false;
  if (start.includes('#')) return rest.includes('#');
  return sign === '=' || !isNumberAfterWords(before, after);
}

/** In a block that runs its entries together. */
function isMarkerInLine(mask: string, { at }: Sign): boolean {
  if (/^(~|=\s*->)/.test(mask.slice(at))) return true;
  const isSpaced = /\s/.test(mask.charAt(at - 1));
  if (!isSpaced) return !/\s[=~]/.test(mask) && !/[<>]/.test(mask.charAt(at - 1));
  return /\S/.test(mask.charAt(at + 1)) || /\s/.test(mask.charAt(1));
}

function isNumberAfterWords(before: string, after: string): boolean {
  return NUMBER.test(after) && !NUMBER.test(before);
}

/** A marker among choices that could as well be "approximately" or "equals". */
function findDoubtful(markers: Sign[], signs: Sign[], isList: boolean): Sign | undefined {
  if (!markers.some(({ sign }) => sign === '~')) return undefined;
  const isRight = ({ sign, after }: Sign) => sign === '=' && !after.startsWith('%');
  const hasSeveralRight = markers.filter(isRight).length > 1;
  const hasEquation = signs.some((sign) => sign.sign === '=' && !markers.includes(sign));
  const isShared = (at: number) => markers[at + 1]?.startsLine === false;
  const isGrid = markers.every(({ startsLine }, at) => !startsLine || isShared(at));

  return markers.find((marker) => {
    const { sign, before, after, startsLine } = marker;
    if (startsLine) return false;
    if (sign === '~') return NUMBER.test(after) && (ABOUT.test(before) || (isList && !isGrid));
    const isSetApart = /\s$/.test(before) && /^\S/.test(after);
    const mayBeEquals = hasEquation || !isSetApart || isNumberAfterWords(before, after);
    return hasSeveralRight && isRight(marker) && mayBeEquals;
  });
}
