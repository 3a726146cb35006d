import type { MockResult, MockSummary, PracticeHistory } from '#contract/mocks';

const DAY_MS = 86_400_000;
const FIRST = Date.parse('2027-02-01T16:00:00Z');

function mockOf(number: number, grade: number, courses: string[]): MockSummary {
  const startedAt = FIRST + number * 5 * DAY_MS;
  const times = { startedAt, deadline: startedAt + 1_800_000, finishedAt: startedAt + 1_500_000 };
  const score = { questions: 20, answered: 20, grade, maxGrade: 20 };
  return { _id: `mock-${number}`, number, courses, isOverdue: false, ...times, ...score };
}

export const pastMocks = [
  mockOf(3, 16.5, ['Anatomy', 'Physiology', 'Biochemistry']),
  mockOf(2, 13, ['Physiology']),
  mockOf(1, 9, ['Anatomy']),
];

export const runningMock = {
  ...mockOf(4, 0, ['Anatomy']),
  finishedAt: null,
  answered: 7,
  maxGrade: 0,
};

const topicOf = (quizName: string, courseName: string, grade: number, timeSpent: number) => ({
  quiz: quizName,
  quizName,
  courseName,
  questions: 4,
  grade,
  maxGrade: 4,
  timeSpent,
});

export const mockResult: MockResult = {
  topics: [
    topicOf('Upper limb', 'Anatomy', 1.5, 410_000),
    topicOf('Cardiac cycle', 'Physiology', 4, 190_000),
  ],
  times: [48_000, 171_000, 35_000, 96_000, 62_000, 20_000, 124_000, 44_000],
};

export const practiceHistory: PracticeHistory = {
  right: 212,
  wrong: 74,
  days: Array.from({ length: 28 }, (_, day) => ({
    date: new Date(FIRST + day * DAY_MS).toISOString().slice(0, 10),
    right: day % 6 === 2 ? 0 : 4 + ((day * 7) % 11),
    wrong: day % 6 === 2 ? 0 : (day * 3) % 7,
  })),
  courses: [
    { course: 'anatomy', courseName: 'Anatomy', right: 120, wrong: 55 },
    { course: 'physiology', courseName: 'Physiology', right: 92, wrong: 19 },
  ],
};
