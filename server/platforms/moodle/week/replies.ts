import { z } from 'zod';

/** The parts of Moodle's replies that are used. Times are in seconds, and 0 means none. */

const text = z.string().nullish();
const number = z.number().nullish();
const seconds = number.transform((value) => value ?? 0);
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);

/** A post's attachment has `url`, and any other file `fileurl`. */
const file = z.object({
  filename: z.string(),
  filesize: number,
  mimetype: text,
  fileurl: text,
  url: text,
});
export type MoodleFile = z.infer<typeof file>;

export const ownCourses = z.array(
  z.object({
    id: z.number(),
    fullname: z.string(),
    progress: number,
    showgrades: z.boolean().nullish(),
    enddate: seconds,
    hidden: z.boolean().default(false),
  }),
);
export type OwnCourse = z.infer<typeof ownCourses>[number];

export const groups = z.object({ groups: listOf(z.object({ id: z.number() })) });
export const foundCourses = z.object({
  total: z.number(),
  courses: listOf(z.object({ id: z.number() })),
});

const quiz = z.object({
  id: z.number(),
  course: z.number(),
  coursemodule: z.number(),
  name: z.string(),
  timeopen: seconds,
  timeclose: seconds,
});
export type DatedQuiz = z.infer<typeof quiz>;
export const quizzes = z.object({ quizzes: listOf(quiz) });

export const attempts = z.object({
  attempts: listOf(
    z.object({ id: z.number(), state: z.string(), timestart: seconds, timecheckstate: seconds }),
  ),
});

const assignment = z.object({
  id: z.number(),
  cmid: z.number(),
  course: z.number(),
  name: z.string(),
  nosubmissions: z.number().default(0),
  allowsubmissionsfromdate: seconds,
  duedate: seconds,
  cutoffdate: seconds,
  intro: text,
  introattachments: listOf(file),
  activity: text,
  timelimit: seconds,
  /** Whether its files are shown only beside the form for handing in. */
  submissionattachments: z.number().default(0),
});
export type MoodleAssignment = z.infer<typeof assignment>;
export const assignments = z.object({
  courses: listOf(z.object({ assignments: listOf(assignment) })),
});

const plugins = listOf(
  z.object({
    fileareas: listOf(z.object({ area: z.string(), files: listOf(file) })),
    editorfields: listOf(z.object({ text })),
  }),
);
export type Plugins = z.infer<typeof plugins>;
const submission = z
  .object({ status: z.string(), timestarted: seconds, timemodified: seconds, plugins })
  .nullish();
export const submissionStatus = z.object({
  lastattempt: z
    .object({
      submission,
      teamsubmission: submission,
      extensionduedate: seconds,
      timelimit: seconds,
      canedit: z.boolean().default(false),
      cansubmit: z.boolean().default(false),
    })
    .nullish(),
  feedback: z.object({ gradefordisplay: text, gradeddate: seconds, plugins }).nullish(),
});
export type SubmissionStatus = z.infer<typeof submissionStatus>;

const event = z.object({
  id: z.number(),
  name: z.string(),
  modulename: text,
  instance: number,
  eventtype: z.string(),
  timestart: z.number(),
});
/** Here `instance` is the module's id, and not the activity's. */
const actionEvent = event.extend({
  activityname: text,
  course: z.object({ id: z.number() }).nullish(),
  url: text,
});
export type ActionEvent = z.infer<typeof actionEvent>;
export const actionEvents = z.object({ events: listOf(actionEvent) });
const calendarEvent = event.extend({ courseid: number, description: text, timeduration: seconds });
export type CalendarEvent = z.infer<typeof calendarEvent>;
export const calendarEvents = z.object({ events: listOf(calendarEvent) });
export const eventPlace = z.object({ event: z.object({ location: text }) });

const forum = z.object({
  id: z.number(),
  cmid: z.number(),
  course: z.number(),
  type: z.string(),
  intro: text,
  numdiscussions: number,
  cancreatediscussions: z.boolean().default(false),
});
export type MoodleForum = z.infer<typeof forum>;
export const forums = z.array(forum);

const discussion = z.object({
  discussion: z.number(),
  name: z.string(),
  message: text,
  userfullname: text,
  created: seconds,
  modified: seconds,
  timemodified: seconds,
  timestart: seconds,
  numreplies: z.coerce.number().default(0),
  pinned: z.boolean().default(false),
});
export type Discussion = z.infer<typeof discussion>;
export const discussions = z.object({ discussions: listOf(discussion) });

export const posts = z.object({
  forumid: z.number(),
  posts: listOf(
    z.object({
      id: z.number(),
      parentid: number,
      subject: z.string(),
      message: text,
      author: z.object({ id: number, fullname: text }),
      timecreated: seconds,
      timemodified: seconds,
      isprivatereply: z.boolean().default(false),
      capabilities: z.object({ reply: z.boolean() }),
      attachments: listOf(file),
    }),
  ),
});

export const books = z.object({
  books: listOf(z.object({ coursemodule: z.number(), intro: text })),
});

/** A column that the course does not show is left out. */
const gradeItem = z.object({
  id: z.number(),
  itemname: text,
  itemtype: z.string(),
  itemmodule: text,
  iteminstance: number,
  itemnumber: number,
  categoryid: number,
  cmid: number,
  graderaw: number,
  grademax: number,
  gradeishidden: z.boolean().nullish(),
  gradedategraded: seconds,
  gradeformatted: text,
  rangeformatted: text,
  percentageformatted: text,
  lettergradeformatted: text,
  weightformatted: text,
  averageformatted: text,
  rank: number,
  numusers: number,
});
export type GradeItem = z.infer<typeof gradeItem>;
export const gradeItems = z.object({
  usergrades: listOf(z.object({ gradeitems: listOf(gradeItem) })),
});

const cell = z.object({ id: text, content: text }).nullish();
/** PHP writes a row that has no cells as a list. */
const tableRow = z.object({ itemname: cell, feedback: cell }).or(z.tuple([]).transform(() => null));
export const gradeTable = z.object({ tables: listOf(z.object({ tabledata: listOf(tableRow) })) });

export const courseTotals = z.object({
  grades: listOf(z.object({ courseid: z.number(), grade: text })),
});
