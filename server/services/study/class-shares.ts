import { MIN_CLASS_SIZE } from '#contract/constants';
import { isKeyShown } from '#contract/answers';
import type { ClassShares, GradedQuestion } from '#contract/questions';
import type { Store } from '../../store/store';
import { countPicks } from '../../store/study/signals';

export function picksOf({ chosen, selected }: GradedQuestion): string[] {
  return selected?.toSorted() ?? (chosen === null ? [] : [chosen]);
}

/**
 * Gives a function that adds the class's picks to any of these questions. The favourite is usually
 * right, so they are as secret as the key.
 */
export async function readClassShares(store: Store, questions: GradedQuestion[]) {
  const ids = questions.filter(isKeyShown).map(({ _id }) => _id);
  const groups = (await countPicks(store, ids)).map((group) => ({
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
