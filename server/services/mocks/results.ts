import type { MockResult, MockSummary, MockTimes, MockTopic } from '#contract/mocks';
import type { Store } from '../../store/store';
import {
  readMockQuestions,
  readMockScores,
  readMockTimes,
  saveMockTimes,
  type MockQuestionRow,
  type MockRow,
} from '../../store/study/mocks';
import { readPlaces } from '../../store/study/quizzes';

const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);
const rounded = (grade: number) => Number(grade.toFixed(2));

export function scoreOf(questions: Pick<MockQuestionRow, 'mark'>[]) {
  const marks = questions.flatMap(({ mark }) => mark ?? []);
  return { questions: questions.length, grade: rounded(sum(marks)), maxGrade: marks.length };
}

export async function summarise(
  store: Store,
  userId: string,
  mocks: MockRow[],
): Promise<MockSummary[]> {
  const scores = await readMockScores(store, userId);
  return mocks.map((mock) => {
    const own = scores.filter(({ mock_id }) => mock_id === mock.mock_id);
    const total = (name: 'questions' | 'answered' | 'grade' | 'maxGrade') =>
      rounded(sum(own.map((row) => row[name])));
    return {
      _id: mock.mock_id,
      number: mock.number,
      startedAt: mock.started_at,
      deadline: mock.deadline,
      finishedAt: mock.finished_at,
      isOverdue: mock.finished_at === null && mock.deadline <= Date.now(),
      questions: total('questions'),
      answered: total('answered'),
      grade: total('grade'),
      maxGrade: total('maxGrade'),
      courses: own.map(({ course_name }) => course_name),
    };
  });
}

export async function readResult(store: Store, mock: MockRow): Promise<MockResult> {
  const rows = await readMockQuestions(store, mock);
  const clocks = (await readMockTimes(store, mock)).map((row) => JSON.parse(row.times) as number[]);
  const times = rows.map((_, index) => sum(clocks.map((clock) => clock[index] ?? 0)));
  const places = await readPlaces(store, mock.user_id);

  function topicOf(quiz: string): MockTopic {
    const isOwn = (_: unknown, index: number) => rows[index]?.quiz_id === quiz;
    const { name, course_name: courseName = '' } = places.get(quiz) ?? {};
    const timeSpent = sum(times.filter(isOwn));
    return { quiz, quizName: name ?? '', courseName, timeSpent, ...scoreOf(rows.filter(isOwn)) };
  }
  return { topics: [...new Set(rows.map(({ quiz_id }) => quiz_id))].map(topicOf), times };
}

export function recordTimes(store: Store, mock: MockRow, { clock, times }: MockTimes) {
  const { user_id, mock_id } = mock;
  const reading = { clock_id: clock, total: sum(times), times: JSON.stringify(times) };
  return saveMockTimes(store, { user_id, mock_id, ...reading });
}
