import { inbox, login, setup, telegram } from './accounts';
import { catalogue, course, enrol } from './courses';
import { errors } from './errors';
import { attempt, question, quiz } from './quizzes';
import { shell } from './shell';

/** Every word on screen. The customer fixed much of this wording, its misspellings included. */
export const messages = {
  ...shell,
  login,
  setup,
  telegram,
  inbox,
  catalogue,
  course,
  enrol,
  quiz,
  attempt,
  question,
  errors,
};
