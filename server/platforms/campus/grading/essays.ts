import { valueIn } from '#contract/answers';
import { ESSAYS_A_PAGE } from '#contract/constants';
import type { EssayMark } from '#contract/grading';
import { AppError } from '../../../errors';
import type { Store } from '../../../store/store';
import type { PlatformGrading } from '../../platform';
import { essayWorth } from '../attempts/essay-marks';
import { scoreOf } from '../attempts/layout';
import type { Versions } from '../attempts/versions';
import { numbersOf, presentKeyed } from './questions';
import { slotsOf, type ClassRow, type Sitting, type Sittings } from './sittings';

function essaysIn({ row, paper, answers }: Sitting) {
  return slotsOf(paper)
    .filter(({ question }) => question.body.type === 'essay')
    .map(({ slot, question }) => {
      const given = paper.marks?.get(slot);
      const essay = {
        accountId: row.account_id,
        username: row.username,
        attempt: row.id,
        slot,
        question: question.id,
        written: valueIn('written', answers.get(slot) ?? null).trim(),
        maxMark: essayWorth(question),
        mark: given?.mark ?? null,
        comment: given?.comment ?? '',
        markedAt: given?.marked_at ?? null,
      };
      return { essay, question };
    });
}

export function createEssays(store: Store, versions: Versions, sittings: Sittings) {
  async function withEssays(rows: ClassRow[]): Promise<ClassRow[]> {
    const asking = new Set<string>();
    for (const id of new Set(rows.map((row) => row.version_id))) {
      const { questions } = await versions.read(id);
      if (questions.some(({ body }) => body.type === 'essay')) asking.add(id);
    }
    return rows.filter((row) => row.finished_at !== null && asking.has(row.version_id));
  }

  return {
    async listEssays(quizId, state, page) {
      const { rows, facts, questions } = await sittings.open(quizId);
      const all = [];
      for await (const sitting of sittings.read(await withEssays(rows))) {
        all.push(...essaysIn(sitting));
      }
      const numbers = numbersOf(questions);
      const placeOf = (id: string) => numbers.get(id) ?? numbers.size + 1;
      const listed = all
        .filter(({ essay: { mark, written } }) =>
          state === 'marked' ? mark !== null : mark === null && written !== '',
        )
        .sort((a, b) => placeOf(a.question.id) - placeOf(b.question.id));
      const shown = listed.slice(page * ESSAYS_A_PAGE, (page + 1) * ESSAYS_A_PAGE);
      const asked = new Map(shown.map(({ question }) => [question.id, question]));
      return {
        quiz: facts,
        questions: [...asked.values()].map((one) => presentKeyed(one, numbers.get(one.id))),
        essays: shown.map(({ essay }) => essay),
        total: listed.length,
        blanks: all
          .filter(({ essay }) => essay.mark === null && essay.written === '')
          .map(({ essay: { attempt, slot } }) => ({ attempt, slot })),
      };
    },

    async markEssays(quizId, marks, announce) {
      const { rows, facts } = await sittings.open(quizId);
      const ids = new Set(marks.map(({ attempt }) => attempt));
      const named = rows.filter(({ id, finished_at }) => ids.has(id) && finished_at !== null);
      if (named.length < ids.size) throw new AppError('not_found');

      const marked_at = Date.now();
      const writes: { row: ClassRow; news: ReturnType<typeof toRow>[]; score: number | null }[] =
        [];
      const toRow = ({ attempt, slot, mark, comment }: EssayMark) => {
        return {
          attempt_id: attempt,
          slot,
          mark,
          comment: comment.replaceAll('\0', ''),
          marked_at,
        };
      };
      for await (const sitting of sittings.read(named)) {
        const { row, paper, answers } = sitting;
        const own = marks.filter(({ attempt }) => attempt === row.id);
        const news = own.filter((mark) => isNews(sitting, mark)).map(toRow);
        if (news.length === 0) continue;
        const all = new Map([...(paper.marks ?? []), ...news.map((n) => [n.slot, n] as const)]);
        writes.push({ row, news, score: scoreOf({ ...paper, marks: all }, answers) });
      }

      await store.transaction().execute(async (transaction) => {
        for (const { row, news, score } of writes) {
          for (const mark of news) {
            await transaction
              .insertInto('campus_marks')
              .values(mark)
              .onConflict((key) => key.columns(['attempt_id', 'slot']).doUpdateSet(mark))
              .execute();
          }
          await transaction
            .updateTable('campus_attempts')
            .set({ score, regraded_at: marked_at })
            .where('id', '=', row.id)
            .execute();
        }
        const attempts = writes.map(({ row }) => ({ accountId: row.account_id, attempt: row.id }));
        await announce(transaction, { quiz: facts, attempts });
      });
    },
  } satisfies Partial<PlatformGrading>;
}

/** False for a repeat. Refuses a mark that does not fit, or would replace one that was not seen. */
function isNews(sitting: Sitting, { slot, mark, comment, markedAt }: EssayMark): boolean {
  const held = essaysIn(sitting).find(({ essay }) => essay.slot === slot)?.essay;
  if (!held) throw new AppError('not_found');
  if (mark > held.maxMark) {
    const userMessage = `This essay is marked out of ${held.maxMark}.`;
    throw new AppError('invalid_request', { userMessage });
  }
  if (held.mark === mark && held.comment === comment) return false;
  if (held.markedAt !== markedAt) throw new AppError('edit_conflict');
  return true;
}
