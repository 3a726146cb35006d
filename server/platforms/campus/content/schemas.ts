import { z } from 'zod';
import { corrections } from '../grading/corrections';
import { isInOrder, time } from './times';

/** Every YAML value arrives as text, so that a password such as 007 stays as it was typed. */
const text = z.string({ error: 'must be text' }).trim();
const flag = z.stringbool({ error: 'must be true or false' });
const number = (error: string, pattern = /^\d{1,6}(\.\d+)?$/) =>
  z.string({ error }).regex(pattern, { error }).transform(Number);
const positive = number('must be a number above 0').refine(Boolean, 'must be a number above 0');
const SHARE_ERROR = 'must be true, false, or a share of a mark from 0 to 1, such as 0.25';
const share = number(SHARE_ERROR, /^(0?\.\d+|0|1(\.0+)?)$/);
const secret = text.max(255, 'must be at most 255 characters long');

const LINK_ERROR = 'must be an http:// or https:// address';
const link = z.url({ protocol: /^https?$/, error: LINK_ERROR }).regex(/^https?:\/\//i, LINK_ERROR);

const named = {
  id: text.regex(
    /^[\p{L}\p{N}][\p{L}\p{N}._-]{0,99}$/u,
    'may hold only letters, digits, . _ and -',
  ),
  name: text,
};
const closable = { ...named, available: flag };
const described = { ...closable, description: text };
const keys = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject(shape).partial();

export const categorySchema = keys({
  ...named,
  description: text,
  grade: number('must be a number'),
});

export const courseSchema = keys({
  ...closable,
  summary: text,
  enrolment: z.enum(['open', 'self'], { error: 'must be open or self' }),
  enrolmentKey: secret,
});

export const sectionSchema = keys({ ...closable, summary: text });

/** For a resource or a folder. */
export const fileSchema = keys(described);

export const quizSchema = keys({
  ...described,
  type: z.literal('quiz', { error: 'must be quiz' }),
  formerly: text,
  intro: text,
  grade: positive,
  shuffleChoices: flag,
  shuffleQuestions: flag,
  ignoreCase: flag,
  negativeMarking: z.union([share, flag], { error: SHARE_ERROR }),
  feedback: z.enum(['deferred', 'immediate'], { error: 'must be deferred or immediate' }),
  navigation: z.enum(['free', 'sequential'], { error: 'must be free or sequential' }),
  questionsPerPage: number('must be a whole number above 0', /^[1-9]\d{0,5}$/),
  timeLimitMinutes: positive,
  attemptLimit: number('must be a whole number above 0', /^[1-9]\d{0,5}$/),
  opens: time,
  closes: time,
  password: secret,
  keys: corrections,
}).refine(({ opens, closes }) => isInOrder(opens, closes), {
  path: ['closes'],
  error: 'must be later than opens',
});

const ACTIVITY_TYPES = [
  'url',
  'forum',
  'chat',
  'label',
  'page',
  'book',
  'assignment',
  'announcement',
  'event',
] as const;

/** For something that is nothing but its YAML file. */
export const activitySchema = keys({
  ...described,
  type: z.enum(ACTIVITY_TYPES, {
    error: 'must be url, forum, chat, label, page, book, assignment, announcement or event',
  }),
  link,
  text,
  opens: time,
  due: time,
  closes: time,
  posted: time,
  author: text,
  starts: time,
  ends: time,
})
  .refine(({ opens, due }) => isInOrder(opens, due), {
    path: ['due'],
    error: 'must be later than opens',
  })
  .refine(({ opens, closes }) => isInOrder(opens, closes), {
    path: ['closes'],
    error: 'must be later than opens',
  })
  .refine(({ due, closes }) => !isInOrder(closes, due) || !closes || !due, {
    path: ['closes'],
    error: 'must not be earlier than due',
  })
  .refine(({ starts, ends }) => isInOrder(starts, ends), {
    path: ['ends'],
    error: 'must be later than starts',
  });
