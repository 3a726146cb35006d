import type en from '../en';
import { inbox, login, setup, telegram } from './accounts';
import { attempt, keys } from './attempt';
import { catalogue, course, enrol } from './courses';
import { errors } from './errors';
import { question } from './question';
import { quiz } from './quizzes';
import { shell } from './shell';

/** Model-written, and not yet read by a native speaker. */
const ar: typeof en = {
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
  keys,
  errors,
};

export default ar;
