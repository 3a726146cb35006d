/** Model-written sample data for reports, results and essays, there to show layout. */

import type { Essay, EssayQueue, KeyedQuestion, QuestionResult } from '#contract/grading';
import type { QuizResults, QuizSummary, RegradePreview } from '#contract/grading';
import type { Report } from '#contract/reports';

export const quiz = { _id: 'limb', name: 'Upper limb', courseName: 'Anatomy', maxGrade: 10 };
const labelled = (...labels: string[]) => labels.map((_id) => ({ _id, displayLabel: _id }));
const NAMES = ['Salma Hassan Ali Mansour', 'Omar Adel Samir Fahmy', 'Nour Tarek Aziz Soliman'];
const studentAt = (at: number) => ({ name: NAMES[at % 3] ?? '', username: `00${24_100 + at}` });

export const nerve: KeyedQuestion = {
  _id: 'nerve',
  number: 1,
  displayText: 'Which nerve is at risk in a fracture of the surgical neck of the humerus?',
  choices: labelled('Axillary', 'Radial', 'Ulnar'),
  parts: [],
  form: 'anyOf',
  right: ['Radial'],
  displayKey: 'Radial',
  displayExplanation: '',
  version: '1',
};

export const pressure: KeyedQuestion = {
  ...nerve,
  _id: 'pressure',
  number: 2,
  displayText: 'What is the pulse pressure at 120/80 mmHg?',
  choices: [],
  form: 'numbers',
  right: ['40 ± 1'],
  displayKey: '40 ± 1',
};

export const roots: KeyedQuestion = {
  ...nerve,
  displayText: 'Match each root to its muscle.',
  choices: labelled('Deltoid', 'Interossei'),
  parts: labelled('C5', 'T1').map((part) => ({ ...part, choices: ['Deltoid', 'Interossei'] })),
  form: 'parts',
  right: ['Deltoid', 'Interossei'],
};

export const report: Report = {
  _id: nerve._id,
  displayText: nerve.displayText,
  quiz: quiz._id,
  quizName: quiz.name,
  courseName: quiz.courseName,
  reports: 12,
  students: 140,
  reasons: ['The lecture says axillary.', 'الإجابة الصحيحة هي العصب الإبطي.'],
  latestAt: 1,
  outcome: null,
  question: nerve,
};

export const miskeyed: QuestionResult = {
  question: nerve,
  students: 40,
  facility: 0.15,
  discrimination: -0.4,
  blank: 0.05,
  answers: [
    { displayLabel: 'Axillary', share: 0.7, isRight: false },
    { displayLabel: 'Radial', share: 0.15, isRight: true },
    { displayLabel: 'Ulnar', share: 0.1, isRight: false },
  ],
};

export const grades = [2, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 8, 8, 10];

export const results: QuizResults = {
  quiz,
  openAttempts: 2,
  students: grades.map((grade, at) => ({
    ...studentAt(at),
    attempts: 1,
    grade,
    firstGrade: grade,
    finishedAt: 0,
    essaysWaiting: at === 0 ? 1 : 0,
  })),
  questions: [miskeyed],
};

export const summaries: QuizSummary[] = [
  { ...quiz, students: 140, mean: 6.3, essays: 140, essaysWaiting: 12 },
  { ...quiz, _id: 'eye', name: 'العين', students: 1, mean: 9, essays: 0, essaysWaiting: 0 },
];

export const preview: RegradePreview = {
  quiz,
  keys: [
    {
      question: nerve._id,
      number: 1,
      text: nerve.displayText,
      displayBefore: 'Radial',
      displayAfter: 'Axillary',
      edit: 'key',
    },
  ],
  grades: [7, 8, 5].map((after, at) => ({
    ...studentAt(at),
    attempt: String(at),
    number: 1 + (at % 2),
    before: at === 2 ? after + 1 : after - 1,
    after,
  })),
  attempts: 14,
  stamp: 'first',
};

export const essay: Essay = {
  ...studentAt(0),
  attempt: '1',
  slot: 3,
  question: 'reflex',
  written: 'A tap stretches the quadriceps.\nIts spindles excite the motor neurons at L3 and L4.',
  maxMark: 5,
  mark: null,
  comment: '',
  markedAt: null,
};

export const essayQueue: EssayQueue = {
  quiz,
  questions: [
    {
      ...pressure,
      _id: 'reflex',
      number: 3,
      displayText: 'Describe the knee jerk.',
      form: 'fixed',
      displayKey: '',
      displayExplanation: 'Look for the receptor, the nerve and the segments.',
    },
  ],
  essays: [essay],
  total: 1,
  blanks: [{ attempt: '2', slot: 3 }],
};
