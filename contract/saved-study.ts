import { z } from 'zod';
import { id } from './common';
import { MAX_PRACTICE_COUNT } from './constants';
import { get, post } from './endpoint';
import { outcome, studyQuestion } from './study';

const savedQuiz = z.object({
  _id: id,
  name: z.string(),
  /** In bytes. Null where it has pictures, whose size is not known. */
  size: z.number().nullable(),
  /** Changes with its questions and what their reviews show. An older copy must then be deleted. */
  keysVersion: z.string(),
  /** Changes with those, and with the student's notes and highlights. */
  version: z.string(),
});

const savedEntry = z.object({
  _id: id,
  /** The quiz that it is listed under, then any others that asked it. */
  quizzes: z.array(id),
  outcome,
  isPractisable: z.boolean(),
  isFlagged: z.boolean(),
  isPractised: z.boolean(),
});
export type SavedEntry = z.infer<typeof savedEntry>;

const savedIndex = z.object({
  quizzes: z.array(savedQuiz),
  /** In the order of the list. */
  questions: z.array(savedEntry),
});
export type SavedIndex = z.infer<typeof savedIndex>;

const preview = z.object({ _id: id, text: z.string(), quizName: z.string() });
export type QuestionPreview = z.infer<typeof preview>;

export const savedStudyEndpoints = {
  getSavedIndex: get('student', '/study/saved/courses/:id', {
    summary: "Which of the caller's questions in a course a device may keep, without keys",
    response: savedIndex,
  }),
  getSavedQuiz: get('student', '/study/saved/quizzes/:id', {
    summary:
      "The caller's questions of a quiz with their keys, where the review stays open for good",
    response: z.array(studyQuestion),
  }),
  listPreviews: post('student', '/study/previews', {
    summary: 'How the stems of these questions begin, less any that are hidden now',
    body: z.object({ questions: z.array(id).max(MAX_PRACTICE_COUNT) }),
    response: z.array(preview),
  }),
};
