/** A model-written week in the sample course: standing, grades, a forum, a book and an assignment. */

import type { CourseTotal, Gradebook, GradeRow } from '#contract/grades';
import type { Assignment, Book, Forum, Post, Thread, ThreadSummary } from '#contract/reading';
import type { CourseStanding, ModuleStanding } from '#contract/standing';
import { sampleCourse } from './catalogue';
import { arabicHtml, arabicName, longHtml, longName } from './texts';

export const NOW = Date.now();
export const inDays = (days: number) => NOW + days * 86_400_000;

const inCourse = { course: sampleCourse._id, courseName: sampleCourse.name };
const link = 'https://moodle.example/activity';

export const standingOf = (_id: string, fields: Partial<ModuleStanding>): ModuleStanding => ({
  _id,
  opensAt: null,
  dueAt: null,
  closesAt: null,
  status: null,
  grade: null,
  completion: null,
  change: null,
  ...fields,
});

export const byHand = (isDone: boolean) => ({ isDone, canTick: true, conditions: [] });
export const byPlatform = (isDone: boolean) => ({
  isDone,
  canTick: false,
  conditions: [{ text: 'Receive a grade', isMet: isDone }],
});

export const sampleStanding: CourseStanding = {
  course: sampleCourse._id,
  progress: 1 / 3,
  hasGrades: true,
  modules: [
    standingOf('quiz', { status: 'todo', closesAt: inDays(2), completion: byPlatform(false) }),
    standingOf('resource', { completion: byHand(true) }),
    standingOf('page', { completion: byHand(false), change: 'new' }),
  ],
};

const mark = { text: '17.00', outOf: 20 };

const gradeRow = (name: string, fields: Partial<GradeRow>): GradeRow => ({
  _id: `row ${name}`,
  name,
  category: null,
  isSubtotal: false,
  grade: null,
  range: '0–20',
  percentage: null,
  letter: null,
  weight: null,
  rank: null,
  average: null,
  displayFeedback: '',
  gradedAt: null,
  target: null,
  ...fields,
});

export const sampleGradebook: Gradebook = {
  ...inCourse,
  isShown: true,
  rows: [
    gradeRow('Blood pressure report', {
      category: 'Practicals',
      grade: mark,
      percentage: '85.00 %',
      weight: '50.00 %',
      gradedAt: inDays(-3),
      displayFeedback: '<p>Clear readings. Say why the cuff’s size matters.</p>',
      target: { type: 'assignment', id: 'report' },
    }),
    gradeRow('', { category: 'Practicals', isSubtotal: true, grade: mark }),
    gradeRow(longName, { target: { type: 'quiz', id: 'quiz' } }),
    gradeRow('Oral examination', { grade: { text: 'Very good', outOf: null }, range: null }),
  ],
  total: gradeRow('', { grade: { text: '82.50', outOf: 100 }, range: '0–100', rank: '12/240' }),
};

export const sampleTotals: CourseTotal[] = [
  { ...inCourse, grade: { text: '82.50', outOf: 100 } },
  { course: '2', courseName: arabicName, grade: { text: 'B+', outOf: null } },
  { course: '3', courseName: longName, grade: null },
];

const summary: ThreadSummary = {
  _id: 'sounds',
  forum: 'forum',
  ...inCourse,
  title: 'Why does the second heart sound split?',
  author: 'Omar Adel',
  excerpt: 'I can hear it on breathing in, but I can’t explain it.',
  postedAt: inDays(-2),
  updatedAt: inDays(-1),
  replies: 3,
  isPinned: false,
  isNew: true,
};

export const sampleForum: Forum = {
  _id: 'forum',
  ...inCourse,
  name: 'Questions for the lecturer',
  displayIntro: '<p>One question to a thread, please.</p>',
  isAnnouncements: false,
  threads: [
    { ...summary, _id: 'rules', title: longName, replies: 0, isPinned: true, isNew: false },
    summary,
  ],
  hasMore: false,
  link,
  postLink: link,
};

export const attachment = {
  ref: 'tracing',
  name: 'Tracing.pdf',
  mimeType: 'application/pdf',
  size: 240_000,
};

const post = (depth: number, author: string, message: string, fields?: Partial<Post>): Post => ({
  _id: `post${depth}`,
  parent: depth > 0 ? `post${depth - 1}` : null,
  depth,
  subject: summary.title,
  author,
  isMine: false,
  postedAt: inDays(depth / 2 - 2),
  isPrivate: false,
  displayMessage: message,
  attachments: [],
  replyLink: link,
  ...fields,
});

export const sampleThread: Thread = {
  _id: summary._id,
  forum: sampleForum._id,
  forumName: sampleForum.name,
  ...inCourse,
  title: summary.title,
  posts: [
    post(0, 'Omar Adel', `<p>${summary.excerpt}</p>`, { attachments: [attachment] }),
    post(1, 'Mona Fahmy', '<p>The pulmonary valve closes a little later.</p>'),
    post(2, 'Salma Hassan', arabicHtml, { isMine: true }),
    post(3, 'Mona Fahmy', '<p>Bring this to the practical.</p>', {
      isPrivate: true,
      replyLink: null,
    }),
  ],
  hasMore: false,
  link,
};

export const sampleBook: Book = {
  _id: 'manual',
  ...inCourse,
  name: 'Laboratory manual',
  displayIntro: '<p>Read each chapter before its practical.</p>',
  chapters: [
    { _id: 'pressure', title: 'Measuring blood pressure', isSubchapter: false },
    { _id: 'cuff', title: 'Choosing a cuff', isSubchapter: true },
    { _id: 'ecg', title: 'Recording an ECG', isSubchapter: false },
  ],
  link,
};

export const sampleAssignment: Assignment = {
  _id: 'report',
  ...inCourse,
  name: 'Blood pressure report',
  displayIntro: longHtml,
  attachments: [attachment],
  opensAt: null,
  dueAt: inDays(3),
  closesAt: inDays(5),
  isExtended: true,
  status: 'todo',
  submission: null,
  grade: null,
  feedback: null,
  link,
  handInLink: link,
};

export const gradedAssignment: Assignment = {
  ...sampleAssignment,
  dueAt: inDays(-6),
  closesAt: null,
  isExtended: false,
  status: 'done',
  submission: {
    displayText: '',
    attachments: [{ ...attachment, ref: 'report', name: 'My report.pdf' }],
    isDraft: false,
    savedAt: inDays(-5),
    isLate: true,
  },
  grade: mark,
  feedback: { displayText: '<p>Clear readings.</p>', attachments: [], gradedAt: inDays(-3) },
  handInLink: null,
};
