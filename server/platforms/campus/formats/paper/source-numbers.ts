import { isFurniture } from './furniture';
import { readQuestionNumber, type Line, type QuestionNumber } from './lines';
import type { Part } from './split-questions';

export interface Opening extends QuestionNumber {
  /** Its place in the part's head. */
  at: number;
}

/**
 * The lines of a head that start questions. A stem may hold a numbered list and a front page may
 * hold numbered rules, so the run of numbers is taken that counts on from the question before, or
 * up to the one after.
 */
export function findOpenings(
  part: Part,
  previous: number | undefined,
  next: Part | undefined,
): Opening[] {
  const { head, list, answer } = part;
  const runs = runsIn(head);
  const following = runsIn(next?.head ?? []).map((run) => run[0]?.value);
  const followsOn = runs.findIndex((run) => run[0]?.value === (previous ?? NaN) + 1);
  const leadsOn = runs.findLastIndex((run) => following.includes((run.at(-1)?.value ?? NaN) + 1));
  const isSure = (run: Opening[]) => run.some((opening) => opening.isSure) || run.length > 2;

  if (followsOn >= 0 || leadsOn >= 0) {
    // Between the two, a new section may have started again from 1.
    const chosen =
      followsOn >= 0 && leadsOn > followsOn && startsSection(head, runs[leadsOn])
        ? [followsOn, leadsOn]
        : [followsOn >= 0 ? followsOn : leadsOn];
    return chosen.flatMap((at) => runs[at] ?? []);
  }
  if (list.length === 0 && !answer) return runs.filter(isSure).flat();
  const singles = runs.filter((run) => run.length === 1 && isSure(run)).flat();
  const single = singles.find(({ at }) => !head[at]?.isHeading) ?? singles[0];
  const above = single && head[single.at - 1];
  if (single)
    return above && !isFurniture(above) && above.text.endsWith(':') && head[single.at]?.gap === 0
      ? []
      : [single];
  const [first = []] = runs;
  return first[0]?.at === 0 && list.length === 0 && isSure(first) ? first : [];
}

function startsSection(head: Line[], run: Opening[] = []): boolean {
  const above = head[(run[0]?.at ?? 0) - 1];
  return above !== undefined && isFurniture(above);
}

function runsIn(head: Line[]): Opening[][] {
  const runs: Opening[][] = [];
  for (const [at, line] of head.entries()) {
    const number = readQuestionNumber(line);
    if (!number) continue;
    const continues = (run: Opening[]) =>
      run.at(-1)?.value === number.value - 1 && run.at(-1)?.style === number.style;
    const run = runs.slice(-2).findLast(continues);
    if (run) run.push({ ...number, at });
    else runs.push([{ ...number, at }]);
  }
  return runs;
}
