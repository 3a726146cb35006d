import { contentOf } from '../site/html';
import type { MoodleQuestionType } from './question-type';

export const description: MoodleQuestionType<'description'> = {
  read: ({ type, stem }) =>
    type === 'description' ? { stemHtml: contentOf(stem), answer: null } : null,
  write: null,
};
