import type { MoodleQuestionType } from './question-type';

export const description: MoodleQuestionType<'description'> = {
  read: ({ type }) => (type === 'description' ? { answer: null } : null),
  write: null,
};
