import { z } from 'zod';
import { attempt } from './attempts';
import { id, timestamp } from './common';
import { get, post } from './endpoint';
import { MAX_MOCK_MINUTES, MAX_MOCK_QUESTIONS } from './mock-rules';
import { studyScope } from './scope';
import { timeZone } from './study';

const count = z.number().int();
const milliseconds = count.min(0).max(MAX_MOCK_MINUTES * 60_000);

const mockRequest = z.object({
  /** Made on the device, so that asking twice starts one mock. */
  requestId: z.string().min(1).max(100).optional(),
  scope: studyScope,
  /** The mock is shorter if the scope holds fewer questions that can be marked. */
  count: count.min(1).max(MAX_MOCK_QUESTIONS),
  /** For `count` questions. A shorter mock gets its share. */
  minutes: count.min(1).max(MAX_MOCK_MINUTES),
  timeZone,
});
export type MockRequest = z.infer<typeof mockRequest>;

/** Each question that has been marked is worth 1. */
const score = z.object({ questions: count, grade: z.number(), maxGrade: count });

const mockSummary = score
  .extend({
    _id: id,
    number: count,
    startedAt: timestamp,
    deadline: timestamp,
    finishedAt: timestamp.nullable(),
    /** Its time has run out, and it has not been handed in. */
    isOverdue: z.boolean(),
    answered: count,
    /** The names of the courses that it draws on. */
    courses: z.array(z.string()),
  })
  .meta({ id: 'MockSummary' });
export type MockSummary = z.infer<typeof mockSummary>;

const mockTopic = score.extend({
  quiz: id,
  quizName: z.string(),
  courseName: z.string(),
  timeSpent: count,
});
export type MockTopic = z.infer<typeof mockTopic>;

/** It names no question and no answer, so it outlasts the reviews that the mock was made from. */
const mockResult = z.object({
  topics: z.array(mockTopic),
  /** Milliseconds on each question, from the first to the last. */
  times: z.array(count),
});
export type MockResult = z.infer<typeof mockResult>;

const mockTimes = z.object({
  /** Names the device's stopwatch. Its latest reading replaces its earlier ones. */
  clock: z.string().min(1).max(100),
  /** Milliseconds on each question so far, from the first. */
  times: z.array(milliseconds).max(MAX_MOCK_QUESTIONS),
});
export type MockTimes = z.infer<typeof mockTimes>;

const tally = z.object({ right: count, wrong: count });

const practiceHistory = tally.extend({
  /** The last few weeks, oldest first, with no day left out. */
  days: z.array(tally.extend({ date: z.iso.date() })),
  courses: z.array(tally.extend({ course: id, courseName: z.string() })),
});
export type PracticeHistory = z.infer<typeof practiceHistory>;

export const mockEndpoints = {
  startMock: post('student', '/study/mocks', {
    summary: 'Start a timed mock exam, which is then read, answered and finished as an attempt',
    body: mockRequest,
    response: attempt,
  }),
  listMocks: get('student', '/study/mocks', {
    summary: "The caller's mock exams, newest first",
    response: z.array(mockSummary),
  }),
  getMockResult: get('student', '/study/mocks/:id', {
    summary: "A mock exam's marks by quiz, and the time spent on each question",
    response: mockResult,
  }),
  recordMockTimes: post('student', '/study/mocks/times/:id', {
    summary: "Record how long a device has shown each of a mock's questions; safe to repeat",
    body: mockTimes,
  }),
  getPracticeHistory: get('student', '/study/history', {
    summary: 'How many answers the caller has given in practice, by day and by course',
    query: z.object({ timeZone }),
    response: practiceHistory,
  }),
};
