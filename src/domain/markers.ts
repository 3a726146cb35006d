import { valueIn } from '#contract/answers';
import { choiceLabel, choicesInOrder } from '#contract/choice-labels';
import { isInside, type Point } from '#contract/kinds/zones';
import type { Answer, Question, Verdict } from '#contract/questions';
import { markParts } from './part-marks';

export interface Marker {
  choice: string;
  /** Which of its choice's markers it is. */
  from: string;
  spot: Point;
  verdict: Verdict | null;
}

/** What stands for a choice on the picture. */
export function letterOf(question: Question, id: string): string {
  const index = choicesInOrder(question).findIndex(({ _id }) => _id === id);
  return choiceLabel(index, 'ABCD');
}

/** The markers on the picture, each with its own verdict as far as a review tells. */
export function markersOf(question: Question, answer: Answer | null): Marker[] {
  const marked = valueIn('marked', answer);
  const marks = markParts(question, answer);
  const key = question.isGraded ? question.key?.marked : undefined;
  const markers = choicesInOrder(question).flatMap(({ _id: choice }) =>
    (marked[choice] ?? []).map((spot, index): Marker => {
      const verdict = marks[choice]?.verdict ?? (key?.isWhole ? 'incorrect' : null);
      return { choice, from: String(index), spot, verdict };
    }),
  );
  if (!key?.isWhole) return markers;
  // Each zone takes one marker, as in grading.
  const hits = new Set<Marker>();
  for (const { choice, shape } of key.zones) {
    const hit = markers.find(
      (marker) => marker.choice === choice && !hits.has(marker) && isInside(marker.spot, shape),
    );
    if (hit) hits.add(hit);
  }
  return markers.map((marker) => (hits.has(marker) ? { ...marker, verdict: 'correct' } : marker));
}
