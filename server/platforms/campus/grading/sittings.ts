import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Answer } from '#contract/questions';
import { AppError } from '../../../errors';
import type { Store } from '../../../store/store';
import type { PlatformAttempts } from '../../platform';
import type { Layout, Paper } from '../attempts/layout';
import { answersIn, type AttemptRow } from '../attempts/records';
import type { Versions } from '../attempts/versions';
import type { Content } from '../content/model';
import { factsOf } from './questions';

/** Small, so that students' saves get a turn while a whole class is being read. */
const ATTEMPTS_AT_ONCE = 25;

export type ClassRow = AttemptRow & { username: string };

/** One attempt with all that its grade is made from. */
export interface Sitting {
  row: ClassRow;
  paper: Paper;
  answers: Map<number, Answer>;
}

export type Sittings = ReturnType<typeof createSittings>;

/** Reads everybody's attempts at a quiz. */
export function createSittings(
  store: Store,
  content: Content,
  versions: Versions,
  attempts: Pick<PlatformAttempts, 'listAttempts'>,
) {
  const everybodys = store
    .selectFrom('campus_attempts')
    .innerJoin('campus_accounts', 'campus_accounts.id', 'campus_attempts.account_id')
    .selectAll('campus_attempts')
    .select('username');

  /** Looking at an attempt whose time is up finishes it, and its student may never be back. */
  async function endOverdue(among = everybodys): Promise<void> {
    const overdue = among.where('finished_at', 'is', null).where('deadline', '<', Date.now());
    for (const { account_id: id, username, quiz_id } of await overdue.execute()) {
      await attempts.listAttempts({ id, username, credential: '' }, quiz_id);
    }
  }

  return {
    endOverdue,

    /** Oldest first. A quiz whose file has gone is known by its latest attempt. */
    async open(quizId: string) {
      const atQuiz = everybodys.where('quiz_id', '=', quizId);
      await endOverdue(atQuiz);
      const inOrder = atQuiz.orderBy('started_at').orderBy('number').orderBy('username');
      const rows: ClassRow[] = await inOrder.execute();
      const [present, last] = [content.quizzes.get(quizId), rows.at(-1)];
      const quiz = present ?? (last && (await versions.read(last.version_id)));
      if (!quiz) throw new AppError('not_found');
      return { rows, facts: factsOf(quizId, quiz), questions: present?.questions ?? [] };
    },

    async *read(rows: ClassRow[]): AsyncGenerator<Sitting> {
      for (let start = 0; start < rows.length; start += ATTEMPTS_AT_ONCE) {
        await nextTurn();
        const batch = rows.slice(start, start + ATTEMPTS_AT_ONCE);
        const ids = batch.map(({ id }) => id);
        const marked = await store
          .selectFrom('campus_marks')
          .selectAll()
          .where('attempt_id', 'in', ids)
          .execute();
        for (const row of batch) {
          const isOwn = ({ attempt_id }: { attempt_id: string }) => attempt_id === row.id;
          const { questions } = await versions.read(row.version_id);
          const marks = new Map(marked.filter(isOwn).map((mark) => [mark.slot, mark]));
          yield {
            row,
            paper: { questions, layout: JSON.parse(row.layout) as Layout, marks },
            answers: await answersIn(store, row),
          };
        }
      }
    },
  };
}

/** A paper's questions with their slots, without its descriptions. */
export function slotsOf({ questions, layout }: Paper) {
  return layout.flatMap(([index], at) => {
    const question = questions[index];
    return question && question.body.type !== 'description' ? [{ slot: at + 1, question }] : [];
  });
}

export function gradeOf(score: number, maxGrade: number): number {
  return Number((score * maxGrade).toFixed(5));
}
