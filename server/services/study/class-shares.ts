import { LRUCache } from 'lru-cache';
import { MIN_CLASS_SIZE } from '#contract/constants';
import { isKeyShown } from '#contract/answers';
import type { ClassShares, GradedQuestion } from '#contract/questions';
import { MINUTE_MS } from '../../durations';
import type { Store } from '../../store/store';
import { countPicks } from '../../store/study/signals';
import { inTurns } from '../../turns';

type Counts = Awaited<ReturnType<typeof countPicks>>;

/** Counting reads a row for each student and question, so a few questions make a turn. */
const QUESTIONS_A_TURN = 10;
/** A class this large finishes an exam together, and one more student hardly moves its shares. */
const LARGE_CLASS = 100;
const recentCounts = new WeakMap<Store, LRUCache<string, Counts>>();

async function readCounts(store: Store, ids: string[]): Promise<Counts> {
  const recent =
    recentCounts.get(store) ?? new LRUCache<string, Counts>({ max: 5000, ttl: MINUTE_MS });
  recentCounts.set(store, recent);
  const counts: Counts = [];
  for await (const batch of inTurns([...new Set(ids)], QUESTIONS_A_TURN)) {
    const known = batch.map((id) => recent.get(id));
    const unknown = batch.filter((_, at) => !known[at]);
    const fresh = await countPicks(store, unknown);
    for (const id of unknown) {
      const own = fresh.filter(({ question_id }) => question_id === id);
      if (sum(own) >= LARGE_CLASS) recent.set(id, own);
    }
    counts.push(...fresh, ...known.flatMap((own) => own ?? []));
  }
  return counts;
}

export function picksOf({ chosen, selected }: GradedQuestion): string[] {
  return selected?.toSorted() ?? (chosen === null ? [] : [chosen]);
}

/**
 * Gives a function that adds the class's picks to any of these questions. The favourite is usually
 * right, so they are as secret as the key.
 */
export async function readClassShares(store: Store, questions: GradedQuestion[]) {
  const ids = questions.filter(isKeyShown).map(({ _id }) => _id);
  const groups = (await readCounts(store, ids)).map((group) => ({
    ...group,
    picks: JSON.parse(group.picks) as string[],
  }));

  return (question: GradedQuestion): GradedQuestion => {
    const choiceIds = question.choices.map(({ _id }) => _id);
    // Someone who picked a choice that has since been edited answered another question.
    const own = groups.filter(
      ({ question_id, picks }) =>
        question_id === question._id && picks.every((id) => choiceIds.includes(id)),
    );
    const students = sum(own);
    if (students < MIN_CLASS_SIZE || !isKeyShown(question)) return question;
    const shareOf = (id: string) => sum(own.filter(({ picks }) => picks.includes(id))) / students;
    const shares = Object.fromEntries(choiceIds.map((id) => [id, shareOf(id)]));
    return { ...question, classShares: { students, shares } satisfies ClassShares };
  };
}

function sum(groups: { students: number }[]): number {
  return groups.reduce((total, { students }) => total + students, 0);
}
