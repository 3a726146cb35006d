import type { KeyChange } from '#contract/grading';
import { AppError } from '../../../errors';
import { htmlToText } from '../../../html/text';
import { digest } from '../../../security/digest';
import type { Store } from '../../../store/store';
import type { PlatformGrading, RegradePlan } from '../../platform';
import { scoreOf, type Layout, type Paper } from '../attempts/layout';
import type { Versions } from '../attempts/versions';
import type { CampusQuestion } from '../questions/question';
import { reviewAnswer } from '../questions/review';
import { choicesOf } from './keys';
import { keyHtmlOf, numbersOf } from './questions';
import { compare, type Revision } from './revisions';
import { gradeOf, slotsOf, type ClassRow, type Sitting, type Sittings } from './sittings';

/** An attempt as a regrade would leave it. */
interface Move {
  row: ClassRow;
  paper: Paper;
  score: number | null;
}

/**
 * An attempt keeps the version of its quiz that it began with. A regrade moves it to a copy of that
 * version which has today's keys, and scores it again.
 */
export function createRegrading(store: Store, versions: Versions, sittings: Sittings) {
  /** For each version in use, its questions that are now graded otherwise, by id. */
  async function findRevisions(rows: ClassRow[], present: CampusQuestion[]) {
    const now = new Map(present.map((question) => [question.id, question]));
    const found = new Map<string, Revision[]>();
    for (const id of new Set(rows.map((row) => row.version_id))) {
      const { questions } = await versions.read(id);
      found.set(
        id,
        questions.flatMap((was) => compare(was, now.get(was.id)) ?? []),
      );
    }
    return found;
  }

  async function plan(quizId: string, reworded: boolean) {
    const { rows, facts, questions } = await sittings.open(quizId);
    const revisions = await findRevisions(rows, questions);
    const revisionsOf = (row: ClassRow) => revisions.get(row.version_id) ?? [];

    // A file read by a newer Rounds may differ in ways that change nothing, so they are not offered.
    const telling = new Set([...revisions.values()].flat().filter((one) => one.isKeyChanged));
    const unsure = (row: ClassRow) => revisionsOf(row).filter((one) => !telling.has(one));
    for await (const sitting of sittings.read(rows.filter((row) => unsure(row).length > 0))) {
      for (const one of unsure(sitting.row)) if (changesMark(sitting, one)) telling.add(one);
    }

    const takenBy = (row: ClassRow) =>
      revisionsOf(row).filter(
        (one) => telling.has(one) && (one.edit === 'key' || (reworded && one.edit === 'reworded')),
      );
    const moves: Move[] = [];
    for await (const sitting of sittings.read(rows.filter((row) => takenBy(row).length > 0))) {
      const { row, answers } = sitting;
      const paper = revise(sitting.paper, takenBy(row));
      const isScored =
        row.finished_at !== null && takenBy(row).some((one) => changesMark(sitting, one));
      moves.push({ row, paper, score: isScored ? scoreOf(paper, answers) : row.score });
    }

    const grades = moves
      .map(({ row, score }) => ({
        accountId: row.account_id,
        username: row.username,
        attempt: row.id,
        number: row.number,
        before: gradeOf(row.score ?? 0, facts.maxGrade),
        after: gradeOf(score ?? 0, facts.maxGrade),
      }))
      .filter(({ before, after }) => before !== after);
    const keys = describe([...telling], numbersOf(questions));
    const prints = [...new Set([...telling].map(({ now }) => JSON.stringify(now)))].sort();
    const shown: RegradePlan = {
      quiz: facts,
      keys,
      grades,
      attempts: moves.length,
      accountIds: [...new Set(moves.map(({ row }) => row.account_id))],
      stamp: digest(JSON.stringify([reworded, keys, grades]), ...prints),
    };
    return { shown, moves };
  }

  async function carryOut(
    moves: Move[],
    announce: (transaction: Store) => Promise<void>,
  ): Promise<void> {
    const copies = new Map<string, string>();
    for (const { row, paper } of moves) {
      if (copies.has(row.version_id)) continue;
      copies.set(row.version_id, await versions.revise(row.version_id, paper.questions));
    }
    const regraded_at = Date.now();
    await store.transaction().execute(async (transaction) => {
      for (const { row, paper, score } of moves) {
        const version_id = copies.get(row.version_id);
        const { numUpdatedRows } = await transaction
          .updateTable('campus_attempts')
          .set({ version_id, layout: JSON.stringify(paper.layout), score, regraded_at })
          .where((is) => is.and({ id: row.id, version_id: row.version_id }))
          .where('finished_at', row.finished_at === null ? 'is' : 'is not', null)
          .executeTakeFirst();
        // It was submitted a moment ago, with a grade that the preview did not show.
        if (numUpdatedRows === 0n) throw new AppError('preview_stale');
      }
      await announce(transaction);
    });
  }

  return {
    planRegrade: async (quizId, reworded) => (await plan(quizId, reworded)).shown,

    async regrade(quizId, { stamp, reworded }, announce) {
      const { shown, moves } = await plan(quizId, reworded);
      if (moves.length === 0) return shown;
      if (shown.stamp !== stamp) throw new AppError('preview_stale');
      await carryOut(moves, (transaction) => announce(transaction, shown));
      return shown;
    },
  } satisfies Partial<PlatformGrading>;
}

function changesMark({ paper, answers }: Sitting, { was, revised }: Revision): boolean {
  const slot = slotsOf(paper).find(({ question }) => question.id === was.id)?.slot ?? 0;
  const answer = answers.get(slot) ?? null;
  return (
    revised.weight !== was.weight ||
    reviewAnswer(was, answer).mark !== reviewAnswer(revised, answer).mark
  );
}

/** A layout counts choices in the author's order, which a new key may have changed. */
function revise(paper: Paper, revisions: Revision[]): Paper {
  const revised = new Map(revisions.map((one) => [one.was.id, one.revised]));
  const questions = paper.questions.map((was) => revised.get(was.id) ?? was);
  const idsOf = (question: CampusQuestion) => choicesOf(question.body).map(({ _id }) => _id);
  const layout = paper.layout.map(([index, ...order]): Layout[number] => {
    const [was, now] = [paper.questions[index], questions[index]];
    if (!was || !now || was === now) return [index, ...order];
    const [before, after] = [idsOf(was), idsOf(now)];
    return [index, ...order.map((at) => after.indexOf(before[at] ?? ''))];
  });
  return { ...paper, questions, layout };
}

/** Several versions may share a change. */
function describe(revisions: Revision[], numbers: Map<string, number>): KeyChange[] {
  const changes = revisions.map(({ was, now, edit }) => ({
    question: now.id,
    number: numbers.get(now.id) ?? 0,
    text: htmlToText(now.stemHtml),
    displayBefore: keyHtmlOf(was.body),
    displayAfter: keyHtmlOf(now.body),
    edit,
  }));
  const distinct = new Map(changes.map((change) => [JSON.stringify(change), change]));
  return [...distinct.values()].sort((a, b) => a.number - b.number);
}
