import type { Layout, PlacedArrow, PlacedState } from './layout';
import { heightOf, TEXT, widthOf, widthOfName, type Line } from './text';

/** A chart paints its own ground, so it reads on any page, whichever theme the reader has. */
const STYLE = `
.chart{--ground:#f8f5ef;--box:#fffefc;--ink:#1b2a30;--soft:#55636a;--rule:#848e92;--guard:#8a4b00;
font:${TEXT.size}px ui-monospace,Menlo,'DejaVu Sans Mono',Consolas,monospace}
@media(prefers-color-scheme:dark){.chart{--ground:#0b121c;--box:#1c2939;--ink:#e6edf3;--soft:#9fb0c2;--rule:#65788f;--guard:#f0b866}}
.chart text{fill:var(--ink)}
.chart rect{fill:var(--box);stroke:var(--rule)}
.chart .group>rect,.chart .label{fill:var(--ground)}
.chart .label{stroke:none}
.chart .words>rect{stroke:none;opacity:.85}
.chart .name{font-size:${TEXT.titleSize}px;font-weight:700}
.chart .note{fill:var(--soft);font-style:italic}
.chart .prose,.chart .meaning{fill:var(--soft);font-family:Helvetica,Arial,sans-serif}
.chart .region>rect{stroke-dasharray:6 4}
.chart .guard,.chart .meaning{fill:var(--guard)}
.chart .arrow{fill:none;stroke:var(--rule);stroke-width:1.3;stroke-linejoin:round;marker-end:url(#head)}
.chart marker path,.chart circle{fill:var(--soft)}
`;

/** A machine as SVG. States and transitions carry their names, for the inspector to mark. */
export function drawChart({ id, width, height, states, arrows }: Layout): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="chart" role="img" aria-label="The ${escape(id)} machine" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<style>${STYLE}</style>`,
    '<marker id="head" markerUnits="userSpaceOnUse" markerWidth="8" markerHeight="8" refX="8" refY="4" orient="auto"><path d="M0 0L8 4 0 8z"/></marker>',
    ...states.map(drawState),
    ...arrows.map(drawArrow),
    ...arrows.map(drawLabel),
    ...states.map(drawWords),
    '</svg>\n',
  ].join('\n');
}

function drawState(placed: PlacedState): string {
  const { state, x, y, width, height } = placed;
  const frame = (inset: number) =>
    `<rect x="${x + inset}" y="${y + inset}" width="${width - 2 * inset}" height="${height - 2 * inset}" rx="${8 - inset}"/>`;
  const frames = frame(0) + (state.isFinal ? frame(3) : '');
  const kind = kindOf(placed) + (state.isRegion ? ' region' : '');
  return `<g class="${kind}" data-state="${escape(state.path)}">${frames}</g>`;
}

/** Drawn last, so that an arrow on its way into a group passes behind the group's words. */
function drawWords(placed: PlacedState): string {
  const { state, lines, x, y } = placed;
  const { name, isInitial } = state;
  const left = x + TEXT.inset;
  const width = Math.max(widthOfName(state), widthOf(lines));
  const height = TEXT.titleLine + heightOf(lines) - 4;
  const veil = `<rect x="${left}" y="${y + 6}" width="${width}" height="${height}"/>`;
  return [
    `<g class="${kindOf(placed)} words">`,
    placed.inner.length > 0 ? veil : '',
    isInitial ? `<circle cx="${left + 4}" cy="${y + 15}" r="4"/>` : '',
    `<text class="name" x="${left + (isInitial ? TEXT.dot : 0)}" y="${y + 20}">${escape(name)}</text>`,
    drawLines(lines, left, y + TEXT.titleLine),
    '</g>',
  ].join('');
}

const kindOf = ({ inner }: PlacedState) => (inner.length > 0 ? 'group' : 'leaf');

function drawArrow({ points, lines }: PlacedArrow): string {
  const transitions = [...new Set(lines.flatMap(({ transition }) => transition ?? []))];
  const route = points.map(({ x, y }) => `${x} ${y}`).join(' ');
  return `<path class="arrow" data-transitions="${escape(transitions.join('|'))}" d="M${route}"/>`;
}

function drawLabel({ label: { x, y, width, height }, lines }: PlacedArrow): string {
  const ground = `<rect class="label" x="${x}" y="${y}" width="${width}" height="${height}" rx="4"/>`;
  return ground + drawLines(lines, x + 4, y + 2);
}

function drawLines(lines: Line[], x: number, top: number): string {
  const drawLine = ({ kind, text, guard, transition }: Line, index: number) => {
    const name = transition ? ` data-transitions="${escape(transition)}"` : '';
    const condition = guard ? `<tspan class="guard">${escape(guard)}</tspan>` : '';
    const y = top + heightOf(lines.slice(0, index + 1)) - 4;
    return `<text class="${kind}"${name} x="${x}" y="${y}">${`${escape(text)} ${condition}`.trim()}</text>`;
  };
  return lines.map(drawLine).join('');
}

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
