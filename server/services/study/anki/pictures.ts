import type { MarkedKey } from '#contract/kinds/marked';
import { middleOf, type Point, type Shape } from '#contract/kinds/zones';

// Styled in the note itself, since a change to its type would stop Anki from updating it.
const INK = '#1d4ed8';
const PIN = `position: absolute; min-width: 28px; border: 2px solid #fff; border-radius: 16px; background: ${INK}; color: #fff; font: bold 16px/28px sans-serif; text-align: center`;

/** Points are in the picture's own pixels, so it keeps its size, and scrolls on a narrow screen. */
export function pictureWith(pictureHtml: string, overlay = ''): string {
  const style = 'display: block; max-width: none; max-height: none; background: #fff';
  const picture = pictureHtml.replace('<img ', `<img style="${style}" `);
  return `<div dir="ltr" style="overflow: auto"><div style="position: relative; width: max-content">${picture}${overlay}</div></div>`;
}

/** Numbered from 1, each with its top left corner at its point. */
export function pinsAt(corners: Point[]): string {
  const pin = ([x, y]: Point, index: number) =>
    `<span style="${PIN}; left: ${x}px; top: ${y}px">${index + 1}</span>`;
  return corners.map(pin).join('');
}

/** Each zone outlined, with its number beside its middle. */
export function drawZones(zones: MarkedKey['zones']): string {
  const outlines = zones.map(({ shape }) => outlineOf(shape)).join('');
  const style = 'position: absolute; left: 0; top: 0; width: 100%; height: 100%';
  const drawing = `<svg style="${style}" fill="${INK}" fill-opacity="0.2" stroke="${INK}" stroke-width="2">${outlines}</svg>`;
  return drawing + pinsAt(zones.map(({ shape }) => middleOf(shape)));
}

function outlineOf(shape: Shape): string {
  if ('corners' in shape) return `<polygon points="${shape.corners.join(' ')}"></polygon>`;
  return `<circle cx="${shape.centre[0]}" cy="${shape.centre[1]}" r="${shape.radius}"></circle>`;
}
