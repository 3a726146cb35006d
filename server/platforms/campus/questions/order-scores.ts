/** What an item earns, and out of how much. */
type Score = [earned: number, outOf: number];

/** `ranks` holds the right place of each item, in the order that the student gave. */
type ScoreItems = (ranks: number[]) => Score[];

const eachItem =
  (score: (rank: number, place: number, ranks: number[]) => Score): ScoreItems =>
  (ranks) =>
    ranks.map(score);

const isInPlace = eachItem((rank, place) => [Number(rank === place), 1]);

/** The first item's neighbour is the start of the list, and the last one's is its end. */
function hasNeighbour(ranks: number[], place: number, side: 1 | -1): number {
  const edge = side === 1 ? ranks.length : -1;
  return Number((ranks[place + side] ?? edge) === (ranks[place] ?? 0) + side);
}

/** One point for each item in the longest run, of two or more, in which each follows the last. */
const inLongestRun =
  (follows: (rank: number, last: number) => boolean): ScoreItems =>
  (ranks) => {
    const longest = (runs: number[][]) =>
      runs.reduce((best, run) => (run.length > best.length ? run : best), []);
    const runs: number[][] = [];
    for (const rank of ranks) {
      runs.push([...longest(runs.filter((run) => follows(rank, run.at(-1) ?? rank))), rank]);
    }
    const best = longest(runs);
    return ranks.map((rank) => [Number(best.length > 1 && best.includes(rank)), 1]);
  };

/** Moodle's ways of grading an order, by their names in its XML. */
export const orderScores = {
  ALL_OR_NOTHING: isInPlace,
  ABSOLUTE_POSITION: isInPlace,
  RELATIVE_NEXT_EXCLUDE_LAST: eachItem((rank, place, ranks) =>
    rank === ranks.length - 1 ? [0, 0] : [hasNeighbour(ranks, place, 1), 1],
  ),
  RELATIVE_NEXT_INCLUDE_LAST: eachItem((_, place, ranks) => [hasNeighbour(ranks, place, 1), 1]),
  RELATIVE_ONE_PREVIOUS_AND_NEXT: eachItem((_, place, ranks) => [
    hasNeighbour(ranks, place, -1) + hasNeighbour(ranks, place, 1),
    2,
  ]),
  RELATIVE_ALL_PREVIOUS_AND_NEXT: eachItem((rank, place, ranks) => [
    ranks.filter((other, at) => (other - rank) * (at - place) > 0).length,
    ranks.length - 1,
  ]),
  LONGEST_ORDERED_SUBSET: inLongestRun((rank, last) => rank > last),
  LONGEST_CONTIGUOUS_SUBSET: inLongestRun((rank, last) => rank === last + 1),
  RELATIVE_TO_CORRECT: eachItem((rank, place, { length }) => [
    length - 1 - Math.abs(rank - place),
    length - 1,
  ]),
} satisfies Record<string, ScoreItems>;

export type OrderGrading = keyof typeof orderScores;
