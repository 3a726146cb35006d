/** Model-written samples for the administration's stories and tests. */

import type { Announcement } from '#contract/announcements';
import type { StudentNotice } from '#contract/notices';
import type { ClassList, FileRemark, JoinLink, Person } from '#contract/people';
import type { PlatformStatus } from '#contract/status';

const HOUR = 3_600_000;
const NOW = Date.now();

const anatomy = { _id: 'anatomy', name: 'Anatomy' };
export const courses = [anatomy, { _id: 'physiology', name: 'Physiology' }];

export const announcement: Announcement = {
  _id: 'midterm',
  title: 'The revision session has moved',
  text: 'It is now on Sunday, in hall 3.\nThe timetable is at https://faculty.example/timetable.',
  course: anatomy,
  revision: 1,
  postedAt: NOW - 3 * HOUR,
  editedAt: null,
  isWithdrawn: false,
  readers: 42,
};

const { title, text } = announcement;
export const notices: StudentNotice[] = (
  [
    { type: 'announcement', title, text, courseName: 'Anatomy' },
    { type: 'regraded', quizName: 'Upper limb', attempt: 'attempt1', from: 7, to: 8, outOf: 10 },
    {
      type: 'reportClosed',
      outcome: 'corrected',
      stem: 'Which nerve winds round the humerus?',
      quizName: 'Upper limb',
    },
  ] as const
).map((content, index) => ({
  _id: content.type,
  at: NOW - (index + 1) * HOUR,
  isRead: false,
  content,
}));

const student = { hasProfile: true, isAdmin: false, isDisabled: false };
export const people: Person[] = [
  { ...student, _id: '1', username: 'mona', name: 'Mona Adel Samir Fahmy', isAdmin: true },
  { ...student, _id: '2', username: '2024017', name: 'Omar Hany Said Nour' },
  { ...student, _id: '3', username: '2024018', name: 'سلمى أحمد علي', hasProfile: false },
  { ...student, _id: '4', username: '2024019', name: '', hasProfile: false, isDisabled: true },
];

export const remarks: FileRemark[] = [
  { file: 'class.xlsx', line: 14, message: 'There is no username.' },
  { file: 'class.xlsx', line: null, message: 'Only the first sheet was read.' },
];

export function classListAt(stage: ClassList['stage']): ClassList {
  const students = people.slice(1).map(({ username, name }, index) => {
    const isNew = index > 0;
    return {
      username,
      name,
      isNew,
      password: isNew && stage === 'done' ? `kmtp-4w7r-x2c${index}` : null,
    };
  });
  return {
    _id: 'list',
    fileName: 'class.xlsx',
    stage,
    total: students.length,
    handled: { preview: 0, adding: 1, done: students.length }[stage],
    students: stage === 'adding' ? [] : students,
    notes: [],
    expiresAt: NOW + 7 * 24 * HOUR,
  };
}

export const joinLink: JoinLink = { _id: 'q8Zk2vXw7Lm4', courses, createdAt: NOW, joined: 87 };

export const folderStatus: PlatformStatus = {
  kind: 'campus',
  courses: 4,
  questions: 612,
  problems: [
    { file: 'anatomy/upper-limb.gift', line: 31, message: 'No choice is marked as right.' },
  ],
  notes: [],
  isWritable: false,
  heldBack: null,
};

export const moodleStatus: PlatformStatus = {
  kind: 'moodle',
  findings: [
    { level: 'ok', text: 'The mobile web service is on.' },
    {
      level: 'warning',
      text: 'One quiz needs Safe Exam Browser.',
      advice: 'Students sit it in Moodle.',
    },
  ],
};
