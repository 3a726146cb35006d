import type { Attempt, FinishedAttempt, OpenAttempt } from '#contract/attempts';
import { AttemptState } from '#contract/constants';
import type { Store } from '../../store/store';
import {
  changeMock,
  changeMockQuestion,
  readMockQuestions,
  type MockQuestionRow,
  type MockRow,
} from '../../store/study/mocks';
import type { Disclosed, MockDisclosure } from '../disclosure/mock-questions';
import type { Caller } from '../sessions';
import { withHighlights } from '../study/annotations';
import type { createQueue } from '../study/queue';
import { laidOut, type Layout } from './layout';
import { canBeMarked } from './marking';
import { readOwnMock } from './platform';
import { asked, marked, withCases, type Slot } from './present';
import { scoreOf } from './results';

type Queue = Pick<ReturnType<typeof createQueue>, 'record'>;

/** Puts the words into a mock's slots, and marks it once it has ended. */
export function createPapers(store: Store, disclosure: MockDisclosure, queue: Queue) {
  /** Only a question that may be shown is marked, or a mock's score would tell a hidden key. */
  async function keepMarks(caller: Caller, mock: MockRow, rows: MockQuestionRow[], data: Review) {
    const marks = new Map(data.map(({ slot, question }) => [slot, question.mark]));
    const changed = rows.flatMap((row) => {
      const mark = marks.get(row.slot) ?? row.mark;
      return mark === row.mark ? [] : { ...row, mark };
    });
    // A mock that was never answered says nothing about memory.
    if (rows.some(({ answer }) => answer !== null)) {
      const when = { at: mock.finished_at ?? mock.deadline, timeZone: mock.time_zone };
      const reviews = changed.map(({ slot, question_id: question, mark }) => ({
        id: `${mock.mock_id}:${slot}`,
        question,
        isRight: mark === 1,
        ...when,
      }));
      if (reviews.length > 0) await queue.record(caller, reviews);
    }
    // Last, so that a question which has a mark has been scheduled.
    if (changed.length > 0 || mock.marked_at === null) {
      await store.transaction().execute(async (db) => {
        await changeMock(db, mock, { marked_at: Date.now() });
        for (const row of changed) await changeMockQuestion(db, row, { mark: row.mark });
      });
    }
    return rows.map((row) => changed.find(({ slot }) => slot === row.slot) ?? row);
  }

  async function review(caller: Caller, bare: FinishedAttempt): Promise<FinishedAttempt> {
    const mock = await readOwnMock(store, caller.userId, bare._id);
    const rows = await readMockQuestions(store, mock);
    const disclosed = await disclosure.toMark(caller, idsIn(bare));
    const slots = slotsOf(bare, rows, disclosed ?? new Map<string, Disclosed>());
    const data = withCases(slots, marked) as Review;
    const { grade, maxGrade } = scoreOf(
      disclosed ? await keepMarks(caller, mock, rows, data) : rows,
    );
    return {
      ...bare,
      grades: maxGrade > 0 ? grade : null,
      maxGrade,
      reviewable: slots.length > 0,
      data,
      mock: { ...factsOf(bare, slots), isLasting: false, isUnchecked: !disclosed },
    };
  }

  async function sit(caller: Caller, bare: OpenAttempt, wasJustChecked: boolean) {
    const rows = await readMockQuestions(store, { user_id: caller.userId, mock_id: bare._id });
    const read = wasJustChecked ? disclosure.asLastHeard : disclosure.toAsk;
    const slots = slotsOf(bare, rows, await read(caller, idsIn(bare)));
    const shownIds = slots.map(({ question }) => question._id);
    const isLasting = await disclosure.areLasting(caller, shownIds);
    return {
      ...bare,
      // Asking the platform took time, which the device would otherwise add to its countdown.
      serverTime: Date.now(),
      maxGrade: rows.length,
      data: withCases(slots, asked),
      mock: { ...factsOf(bare, slots), isLasting, isUnchecked: false },
    } as OpenAttempt;
  }

  return {
    async fill(caller: Caller, bare: Attempt, { wasJustChecked = false } = {}): Promise<Attempt> {
      const isOver = bare.state === AttemptState.finished;
      const filled = isOver ? await review(caller, bare) : await sit(caller, bare, wasJustChecked);
      return withHighlights(store, filled);
    },
  };
}

type Review = FinishedAttempt['data'];

const idsIn = ({ data }: Attempt) => data.map(({ question }) => question._id);

function slotsOf(bare: Attempt, rows: MockQuestionRow[], shown: Map<string, Disclosed>): Slot[] {
  return rows.flatMap(({ slot, question_id, layout }) => {
    const entry = bare.data.find((one) => one.slot === slot);
    const found = shown.get(question_id);
    const question = found && laidOut(found.question, JSON.parse(layout) as Layout);
    return entry && question && canBeMarked(question) ? { ...found, question, entry } : [];
  });
}

function factsOf(bare: Attempt, slots: Slot[]) {
  return {
    withheld: bare.data.length - slots.length,
    quizzes: Object.fromEntries(slots.map(({ entry, quiz }) => [entry.slot, quiz])),
  };
}
