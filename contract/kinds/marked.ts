import type { Verdict } from '../questions';
import { isRecordOf, labelsOf, verdictOf, type AnswerKind, type SchemaTools } from './kind';
import { isInside, MAX_PIXEL, type Point, type Shape } from './zones';

const MAX_POINTS = 100;

/** Where each marker is on the picture, by its id. One that is not on it is left out. */
export type Marked = Record<string, Point[]>;

export interface MarkedKey {
  zones: { choice: string; shape: Shape }[];
  /** Moodle shows only the zones that were missed, and those cannot mark another answer. */
  isWhole: boolean;
}

export function pointSchema({ z }: SchemaTools) {
  const pixel = z.number().int().min(-MAX_PIXEL).max(MAX_PIXEL);
  return z.tuple([pixel, pixel]);
}

/** Each zone takes one marker, and a marker counts once. The zone with the fewest picks first. */
export function countHits(value: Marked, zones: MarkedKey['zones']): number {
  const held = zones.map(({ choice, shape }) =>
    (value[choice] ?? []).filter((point) => isInside(point, shape)),
  );
  const used = new Set<Point>();
  for (const points of held.sort((a, b) => a.length - b.length)) {
    const hit = points.find((point) => !used.has(point));
    if (hit) used.add(hit);
  }
  return used.size;
}

/** By marker, for those that are on the picture or should be. */
export function judgeMarkers(value: Marked, zones: MarkedKey['zones']): Record<string, Verdict> {
  const placed = Object.keys(value).filter((id) => value[id]?.length);
  return Object.fromEntries(
    [...zones.map(({ choice }) => choice), ...placed].map((id) => {
      const own = zones.filter(({ choice }) => choice === id);
      const [hits, count] = [countHits(value, own), value[id]?.length];
      return [id, count ? verdictOf(hits, hits === own.length && hits === count) : 'unanswered'];
    }),
  );
}

export const marked: AnswerKind<Marked, MarkedKey> = {
  schema: (tools) => tools.z.record(tools.id, tools.z.array(pointSchema(tools)).max(MAX_POINTS)),
  keySchema(tools) {
    const { z, id } = tools;
    const point = pointSchema(tools);
    const shape = z.union([
      z.object({ centre: point, radius: z.number() }),
      z.object({ corners: z.array(point) }),
    ]);
    return z.object({ zones: z.array(z.object({ choice: id, shape })), isWhole: z.boolean() });
  },
  blank: {},
  isTyped: false,
  isIntact: (stored) =>
    isRecordOf(stored, (points) => Array.isArray(points) && points.every(Array.isArray)),
  fingerprint: (value) =>
    Object.entries(value)
      .flatMap(([id, points]) => points.map((point) => `${id} ${point.join()}`))
      .sort()
      .join(';'),
  fits: (value, { choices }) =>
    Object.entries(value).every(([id, points]) =>
      choices.some(({ _id, uses = MAX_POINTS }) => _id === id && points.length <= uses),
    ),
  renamed: (value, choiceId) =>
    Object.fromEntries(Object.entries(value).map(([id, points]) => [choiceId(id), points])),
  describe(value, offer) {
    const items = Object.entries(value).flatMap(([id, points]) =>
      points.map((point) => `<li>${labelsOf([id], offer)} (${point.join(', ')})</li>`),
    );
    return items.length > 0 ? `<ul>${items.join('')}</ul>` : '';
  },
  judgeParts: (value, { key }) => (key?.isWhole ? judgeMarkers(value, key.zones) : {}),
  judge(value, { key }) {
    if (!key?.isWhole) return null;
    const hits = countHits(value, key.zones);
    const placed = Object.values(value).flat().length;
    return verdictOf(hits, hits === key.zones.length && hits === placed);
  },
};
