import type { Placed } from '#contract/kinds/placed';
import type { PartReview } from '#contract/questions';
import { listOfKeys } from './options';
import type { GradedRules } from './question-type';

/** A row, gap or place, with the choice that belongs in it. */
interface Pair {
  id: string;
  right: { id: string; html: string };
}

/** What the types share in which each part takes one choice, and all parts count alike. */
export function placingRules<Body>(
  pairsOf: (body: Body) => Pair[],
): GradedRules<Body, { placed: Placed }> {
  return {
    // Authors list the choices in the order of their parts.
    shufflesChoices: () => true,

    grade(body, { placed }) {
      const pairs = pairsOf(body);
      const hits = pairs.filter(({ id, right }) => placed[id] === right.id);
      return { credit: hits.length / pairs.length, feedbackHtml: '' };
    },

    key(body) {
      const pairs = pairsOf(body);
      const placed = Object.fromEntries(pairs.map(({ id, right }) => [id, right.id]));
      const correctAnswerHtml = listOfKeys(pairs.map(({ right }) => right.html));
      return { correctAnswerHtml, key: { placed } };
    },

    reviewParts: (body, { placed }) =>
      Object.fromEntries(pairsOf(body).map((pair) => [pair.id, reviewPair(pair, placed)])),
  };
}

function reviewPair({ id, right }: Pair, placed: Placed): PartReview {
  const verdict = placed[id] === right.id ? 'correct' : 'incorrect';
  return { verdict: placed[id] ? verdict : 'unanswered', displayCorrectAnswer: right.html };
}
