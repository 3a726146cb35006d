import type { Forecast, Plan } from '#contract/plans';
import type { OutlineCourse } from '#contract/scope';
import { startOfDay, writeDay } from '../domain/days';

const quiz = (name: string, questions: number) => ({
  _id: name,
  name,
  questions,
  isAttempted: questions > 0,
});

export const anatomy: OutlineCourse = {
  _id: 'anatomy',
  name: 'Anatomy',
  sections: [
    { _id: 'limbs', name: 'The limbs', quizzes: [quiz('Upper limb', 64), quiz('Lower limb', 48)] },
    { _id: 'trunk', name: 'The trunk', quizzes: [quiz('Thorax', 32), quiz('Abdomen', 0)] },
  ],
};

export const outline: OutlineCourse[] = [
  anatomy,
  {
    _id: 'physiology',
    name: 'Physiology',
    sections: [{ _id: 'heart', name: 'Circulation', quizzes: [quiz('The cardiac cycle', 40)] }],
  },
];

export const forecast: Forecast = {
  daysLeft: 8,
  questions: 144,
  missed: 31,
  toCome: 96,
  perDay: 12,
  leftOut: 0,
  dueToday: 17,
  readiness: 0.71,
};

export const plan: Plan = {
  _id: 'midterm',
  name: 'Anatomy midterm',
  date: writeDay(startOfDay(Date.now(), forecast.daysLeft)),
  coverage: { courses: [anatomy._id] },
  dailyLimit: 50,
  forecast,
};

export const byStatus = { wrong: 52, flagged: 7, noted: 11, unpractised: 96 };
