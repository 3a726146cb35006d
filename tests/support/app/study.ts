import { aQuestion, aShortAnswer, graded } from './builders';
import { callsTo, on, refusal } from './network';

export const place = { quiz: 'quiz1', quizName: 'Limb', course: 'anatomy', courseName: 'Anatomy' };

/** A graded question as Study holds it. */
export const inStudy = (question) => ({
  ...place,
  attempt: 'attempt1',
  question: { ...question, slot: 1, number: '1' },
  displayIntro: '',
  note: '',
});

export const bank = {
  short: inStudy(graded(aShortAnswer({ _id: 'short' }), { correctAnswer: 'Scaphoid' })),
  choice: inStudy(graded(aQuestion({ _id: 'choice' }))),
};

export const sentReviews = () => callsTo('recordReviews').flatMap(({ body }) => body.reviews);

/** Study with its import done and its lists empty. The bank's questions can be opened. */
export function serveStudy() {
  on('importReviews', () => ({ total: 1, waiting: 0, failed: 0 }));
  on('getStudyOverview', () => ({ topics: [], grades: [], paused: [] }));
  on('listStudyQuestions', () => ({ total: 0, rows: [] }));
  on('getDueQueue', () => ({ total: 0, questions: [] }));
  on('getOfflineQueue', () => []);
  on('getStudyQuestion', ({ id }) => bank[id] ?? refusal('question_hidden'));
  on('recordReviews', ({ body }) => ({ received: body.reviews.length }));
}
