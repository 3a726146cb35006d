import { z } from 'zod';

/** Every YAML value arrives as text, so that a password such as 007 stays as it was typed. */
const text = z.string({ error: 'must be text' }).trim();
const flag = z.stringbool({ error: 'must be true or false' });
const number = (error: string, pattern = /^\d{1,6}(\.\d+)?$/) =>
  z.string({ error }).regex(pattern, { error }).transform(Number);
const positive = number('must be a number above 0').refine(Boolean, 'must be a number above 0');
const secret = text.max(255, 'must be at most 255 characters long');

const LINK_ERROR = 'must be an http:// or https:// address';
const link = z.url({ protocol: /^https?$/, error: LINK_ERROR }).regex(/^https?:\/\//i, LINK_ERROR);

/** A server's clock is often not in its students' time zone, so a time must name its own. */
const TIME_ERROR = 'must be a date, time and UTC offset, such as 2027-03-01 09:00 +02:00';
const time = z
  .string({ error: TIME_ERROR })
  .transform((value) =>
    value.replace(/^(\S+)[ T](\d\d:\d\d)(:\d\d)? ?/, (_, day: string, clock: string, seconds?: string) =>
      `${day}T${clock}${seconds ?? ':00'}`,
    ),
  )
  .pipe(z.iso.datetime({ offset: true, error: TIME_ERROR }))
  .transform((value) => Date.parse(value));

const named = {
  id: text.regex(/^[\p{L}\p{N}][\p{L}\p{N}._-]{0,99}$/u, 'may hold only letters, digits, . _ and -'),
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
  intro: text,
  grade: positive,
  shuffleChoices: flag,
  shuffleQuestions: flag,
  ignoreCase: flag,
  feedback: z.enum(['deferred', 'immediate'], { error: 'must be deferred or immediate' }),
  navigation: z.enum(['free', 'sequential'], { error: 'must be free or sequential' }),
  questionsPerPage: number('must be a whole number above 0', /^[1-9]\d{0,5}$/),
  timeLimitMinutes: positive,
  attemptLimit: number('must be a whole number above 0', /^[1-9]\d{0,5}$/),
  opens: time,
  closes: time,
  password: secret,
}).refine(({ opens = -Infinity, closes = Infinity }) => opens < closes, {
  path: ['closes'],
  error: 'must be later than opens',
});

/** For a module that is nothing but its YAML file. */
export const activitySchema = keys({
  ...described,
  type: z.enum(['url', 'forum', 'chat', 'label', 'page'], {
    error: 'must be url, forum, chat, label or page',
  }),
  link,
  text,
});
