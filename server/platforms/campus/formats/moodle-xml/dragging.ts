import { MAX_PIXEL, rectangle, type Point, type Shape } from '#contract/kinds/zones';
import { escapeHtml } from '../../../../html/text';
import { ContentError, quoted } from '../../problems';
import type { DraggableDraft } from '../../questions/draggables';
import { buildDragImage } from '../../questions/types/dragimage';
import { buildDragWords } from '../../questions/types/dragwords';
import { buildMarkers } from '../../questions/types/markers';
import { listOf, renderPhrase, requireGapsShown, type Context } from './context';
import { childOf, flagOf, textOf, type Element } from './element';

const settingOf = (parent: Element, name: string) => textOf(childOf(parent, name));

export function readDragWords(context: Context) {
  const words = listOf(context.question, 'dragbox').map((box) => ({
    html: renderPhrase(context, settingOf(box, 'text')),
    group: settingOf(box, 'group') || '1',
    uses: usesOf(box),
  }));
  const read = buildDragWords(context.stemHtml, words);
  requireGapsShown(read.stemHtml, read.body.targets.length);
  return read;
}

export function readDragImage(context: Context) {
  const { picture, items, drops } = readPictureQuestion(context);
  const places = drops.map(({ drop, name, right }) => {
    const written = `${settingOf(drop, 'xleft')},${settingOf(drop, 'ytop')}`;
    const corner = pointIn(written);
    if (!corner) throw new ContentError(`${name} needs whole numbers in <xleft> and <ytop>.`);
    return { name: settingOf(drop, 'text'), corner, right };
  });
  return { body: buildDragImage(picture, items, places) };
}

export function readMarkers(context: Context) {
  const { picture, items, drops } = readPictureQuestion(context);
  const zones = drops.map(({ drop, name, right }) => {
    const [kind, coords] = [settingOf(drop, 'shape'), settingOf(drop, 'coords')];
    const shape = shapeIn(kind.toLowerCase(), coords.split(';'));
    if (shape) return { shape, right };
    throw new ContentError(
      `${name} is a ${quoted(kind)} at ${quoted(coords)}. Write a circle as x,y;radius, a rectangle as x,y;width,height or a polygon as x,y;x,y;x,y.`,
    );
  });
  return { body: buildMarkers(picture, items, zones) };
}

function readPictureQuestion(context: Context) {
  const { question } = context;
  const picture = pictureOf(context, question);
  if (!picture) throw new ContentError('It has no <file> with the picture to answer on.');
  const numbered = new Map<string, DraggableDraft>();
  for (const [index, drag] of listOf(question, 'drag').entries()) {
    const number = settingOf(drag, 'no') || String(index + 1);
    if (numbered.has(number)) throw new ContentError(`Two <drag>s are numbered ${quoted(number)}.`);
    const label = settingOf(drag, 'text');
    numbered.set(number, {
      html: pictureOf(context, drag, label) || renderPhrase(context, label),
      group: settingOf(drag, 'draggroup') || '1',
      uses: usesOf(drag),
    });
  }
  const drops = listOf(question, 'drop').map((drop, index) => {
    const [name, choice] = [`Its <drop> ${index + 1}`, settingOf(drop, 'choice')];
    const right = numbered.get(choice);
    if (right?.html) return { drop, name, right };
    throw new ContentError(`${name} takes the choice ${quoted(choice)}, which no <drag> is.`);
  });
  if (drops.length === 0) throw new ContentError('It has no <drop> to put anything in.');
  return { picture, items: [...numbered.values()], drops };
}

/** A `<file>` with nothing in it names a picture in the folder. */
function pictureOf(context: Context, owner: Element, label = ''): string {
  const file = childOf(owner, 'file');
  if (!file) return '';
  const { name = '', alt = label } = file.attributes;
  const tag = `<img src="${escapeHtml(name.replaceAll('%', '%25'))}" alt="${escapeHtml(alt)}">`;
  const children = file.text ? [{ ...file, attributes: { name } }] : [];
  return renderPhrase(context, tag, { ...owner, children });
}

function usesOf(item: Element): number | undefined {
  if (childOf(item, 'infinite') && flagOf(item, 'infinite') !== false) return undefined;
  const written = settingOf(item, 'noofdrags') || '1';
  if (/^\d{1,2}$/.test(written)) return Number(written) || undefined;
  throw new ContentError(`<noofdrags> must be a whole number below 100, not ${quoted(written)}.`);
}

function pixelIn(text: string): number | null {
  // Half, so that a rectangle's far corner is within the limit too.
  return /^\s*-?\d+\s*$/.test(text) && Math.abs(+text) <= MAX_PIXEL / 2 ? Number(text) : null;
}

function pointIn(text: string): Point | null {
  const [x = null, y = null, ...more] = text.split(',').map(pixelIn);
  return x === null || y === null || more.length > 0 ? null : [x, y];
}

function shapeIn(kind: string, parts: string[]): Shape | null {
  const points = parts.map(pointIn);
  const [first, second] = points;
  if (kind === 'polygon') {
    return points.length > 2 && points.every((point) => point !== null)
      ? { corners: points }
      : null;
  }
  if (!first || parts.length !== 2) return null;
  if (kind === 'rectangle') return second ? rectangle(first, second) : null;
  const radius = pixelIn(parts[1] ?? '') ?? 0;
  return kind === 'circle' && radius > 0 ? { centre: first, radius } : null;
}
