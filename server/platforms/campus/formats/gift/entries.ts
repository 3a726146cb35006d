import { MAX_ANSWERS } from '../../limits';
import { ContentError, quoted, unlessRefused } from '../../problems';
import { findMarkers } from './markers';
import { cut, slice, trim, type Source } from './source';

/** One `=` or `~` item between the braces. */
export interface Entry {
  marker: '=' | '~';
  credit: number;
  label: Source;
  feedback: string;
}

const WEIGHT = /^%([-−–]?\d+(?:[.,]\d+)?)%/;

const TILDE_EQUALS = /~ *=/g;

/** `~=` marks a right choice, unless the others earn the marks: then it starts one such as "= 5". */
export function readEntries(block: Source): Entry[] {
  const mask = block.mask.replace(TILDE_EQUALS, (signs) => '='.padEnd(signs.length, '_'));
  if (mask === block.mask) return splitEntries(block);
  const literal = unlessRefused(() => splitEntries(block)) ?? [];
  const earned = literal.reduce((sum, { credit }) => sum + Math.max(0, credit), 0);
  const isSound = earned > 0.97 && literal.every(({ label }) => label.text !== '');
  return isSound ? literal : splitEntries({ ...block, mask });
}

function splitEntries(block: Source): Entry[] {
  const starts = findMarkers(block);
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
  const isRight = source.mask.startsWith('=');
  const start = isRight ? source.text.indexOf('=') + 1 : 1;
  const [answer, feedback] = cut(trim(slice(source, start)), '#');
  const [weight = '', percent = isRight ? '100' : '0'] = WEIGHT.exec(answer.text) ?? [];
  const credit = Number(percent.replace(',', '.').replace(/[−–]/, '-')) / 100;
  if (Math.abs(credit) > 1) throw new ContentError(`The weight ${weight} is beyond 100%.`);
  return {
    marker,
    credit,
    label: trim(slice(answer, weight.length)),
    feedback: feedback?.text ?? '',
  };
}
