import { searchTerms } from '#contract/search';
import type { QuestionPage, StudyFilter, StudyOverview, StudyQuestion } from '#contract/study';
import { AppError } from '../../errors';
import { readProfiles } from '../../store/reactions';
import type { Store } from '../../store/store';
import { readAnnotations } from '../../store/study/annotations';
import { readFlagged, readNotes } from '../../store/study/notes';
import { drawIds, readGrades, readIds, readPage, readTallies } from '../../store/study/questions';
import { readPlaces, type QuizRow } from '../../store/study/quizzes';
import type { Selection } from '../../store/study/disclosed';
import { giveWay, inTurns, thenRest } from '../../turns';
import type { Disclosure } from '../disclosure/disclosure';
import type { Caller } from '../sessions';
import { readClassShares } from './class-shares';

export type Bank = ReturnType<typeof createBank>;

function toSelection({ search, ...filter }: StudyFilter): Selection {
  return { ...filter, words: searchTerms(search) };
}

function placeOf(quiz: string, places: Map<string, QuizRow>) {
  const { name, course_id: course = '', course_name: courseName = '' } = places.get(quiz) ?? {};
  return { quiz, quizName: name ?? '', course, courseName };
}

/** A student's reviewed questions. Lists go by what was last heard; keys wait for the platform. */
export function createBank(store: Store, disclosure: Disclosure) {
  /** Those of these questions that the platform still lets the student review, keys included. */
  async function open(caller: Caller, ids: string[], selection: Selection = {}) {
    const { userId } = caller;
    const rows = await disclosure.readStored(caller, ids, selection);
    const places = await readPlaces(store, userId);
    const opened: StudyQuestion[] = [];
    for await (const batch of inTurns(rows)) {
      const batchIds = batch.map((row) => row.question_id);
      // Read first: a note that is newer than its revision is at worst asked about, never overwritten.
      const annotations = await readAnnotations(store, userId, batchIds);
      const notes = await readNotes(store, userId, batchIds);
      for (const row of batch) {
        const { question, displayIntro } = row.content;
        const { noteRevision = 0, highlights } = annotations.get(question._id) ?? {};
        opened.push({
          ...placeOf(row.quiz_id, places),
          attempt: row.attempt_id,
          question: { ...question, highlights },
          displayIntro,
          note: notes.get(question._id) ?? '',
          noteRevision,
          preview: row.text,
          introPreview: row.intro || undefined,
          searchText: row.search_text,
        });
      }
    }
    return opened;
  }

  async function listGrades(userId: string, places: Map<string, QuizRow>) {
    return (await readGrades(store, userId)).map((row) => ({
      ...placeOf(row.quiz_id, places),
      attempt: row.attempt_id,
      finishedAt: row.finished_at,
      grade: row.grade,
      maxGrade: row.max_grade,
    }));
  }

  return {
    open,
    grades: async ({ userId }: Caller) => listGrades(userId, await readPlaces(store, userId)),

    /** All that may be taken away for good. */
    async openLasting(caller: Caller, filter: StudyFilter, isPractisable = false) {
      const selection = { ...toSelection(filter), isLasting: true, isPractisable };
      await giveWay();
      const ids = await thenRest(() => readIds(store, caller.userId, selection));
      return open(caller, ids, selection);
    },

    async get(caller: Caller, id: string): Promise<StudyQuestion> {
      const [found] = await open(caller, [id]).catch(async (error: unknown) => {
        // Told only that the platform is down, a device would show the key from its own copy.
        const isDown = error instanceof AppError && error.status >= 500;
        if (isDown && (await disclosure.isInOpenQuiz(caller, id))) return [];
        throw error;
      });
      if (!found) throw new AppError('question_hidden');
      const withShares = await readClassShares(store, [found.question]);
      const profile = (await readProfiles(store, caller.userId, [id])).get(id) ?? null;
      const reactions = { interactions: profile?._id ?? null, interactionProfile: profile };
      return { ...found, question: { ...withShares(found.question), ...reactions } };
    },

    async list({ userId }: Caller, filter: StudyFilter, page: number): Promise<QuestionPage> {
      const { rows, total } = await readPage(store, userId, toSelection(filter), page);
      const ids = rows.map((row) => row.question_id);
      const places = await readPlaces(store, userId);
      const notes = await readNotes(store, userId, ids);
      const flagged = await readFlagged(store, userId, ids);
      return {
        total,
        rows: rows.map(({ question_id: _id, quiz_id, text, intro, outcome }) => ({
          ...placeOf(quiz_id, places),
          _id,
          text,
          intro: intro || undefined,
          outcome,
          isFlagged: flagged.has(_id),
          hasNote: notes.has(_id),
        })),
      };
    },

    draw: ({ userId, account: { apiLevel = 0 } }: Caller, filter: StudyFilter, count: number) =>
      drawIds(store, userId, { ...toSelection(filter), apiLevel }, count),

    async overview({ userId, account: { apiLevel = 0 } }: Caller): Promise<StudyOverview> {
      const places = await readPlaces(store, userId);
      const tallies = await readTallies(store, userId, apiLevel);
      return {
        topics: tallies.map(({ quiz_id, ...tally }) => ({ ...placeOf(quiz_id, places), ...tally })),
        grades: await listGrades(userId, places),
        paused: [...places.values()].flatMap(({ quiz_id, open_attempt_id: attempt }) =>
          attempt === null ? [] : { ...placeOf(quiz_id, places), attempt },
        ),
      };
    },
  };
}
