import { z } from 'zod';
import { courseChoice } from './announcements';
import { id, named, timestamp } from './common';
import { MAX_SEARCH_LENGTH } from './constants';
import { get, post } from './endpoint';
import { language } from './explanations';
import { credentials } from './users';

const person = named('Person', {
  /** The account's id. */
  _id: id,
  username: z.string(),
  /** From their profile, or else from a class list. It may be empty. */
  name: z.string(),
  hasProfile: z.boolean(),
  isAdmin: z.boolean(),
  isDisabled: z.boolean(),
});
export type Person = z.infer<typeof person>;

const peopleQuery = z.object({
  search: z.string().max(MAX_SEARCH_LENGTH).optional(),
  only: z.enum(['admins', 'disabled', 'newcomers']).optional(),
  page: z.coerce.number().int().min(0).max(10_000).default(0),
});
export type PeopleQuery = z.infer<typeof peopleQuery>;

const peoplePage = z.object({ total: z.number().int(), people: z.array(person) });
export type PeoplePage = z.infer<typeof peoplePage>;

const personChange = z.object({
  isAdmin: z.boolean().optional(),
  isDisabled: z.boolean().optional(),
});
export type PersonChange = z.infer<typeof personChange>;

export const fileRemark = named('FileRemark', {
  file: z.string(),
  line: z.number().nullable(),
  message: z.string(),
});
export type FileRemark = z.infer<typeof fileRemark>;

const listedStudent = z.object({
  username: z.string(),
  name: z.string(),
  isNew: z.boolean(),
  /** One that was generated for them. */
  password: z.string().nullable(),
});
export type ListedStudent = z.infer<typeof listedStudent>;

const classList = named('ClassList', {
  _id: id,
  fileName: z.string(),
  stage: z.enum(['preview', 'adding', 'done']),
  total: z.number().int(),
  handled: z.number().int(),
  /** Empty while they are being added. */
  students: z.array(listedStudent),
  notes: z.array(fileRemark),
  /** When it is forgotten, passwords and all. */
  expiresAt: timestamp,
});
export type ClassList = z.infer<typeof classList>;

/** With problems there is no list, and nothing has changed. */
const classListReply = z.object({ list: classList.nullable(), problems: z.array(fileRemark) });
export type ClassListReply = z.infer<typeof classListReply>;

const enrolment = z.object({ courses: z.array(id).max(200) });

const joinLink = named('JoinLink', {
  /** The secret in the link's address, `/join/<id>`. */
  _id: id,
  courses: z.array(courseChoice),
  createdAt: timestamp,
  /** How many accounts were made with it. */
  joined: z.number().int(),
});
export type JoinLink = z.infer<typeof joinLink>;

export const peopleEndpoints = {
  listPeople: get('admin', '/admin/people', {
    summary: "A page of a campus's accounts, by username",
    query: peopleQuery,
    response: peoplePage,
  }),
  changePerson: post('admin', '/admin/people/change/:id', {
    summary: 'Disable or enable an account, or make or unmake an administrator; never the last one',
    body: personChange,
  }),
  resetPassword: post('admin', '/admin/people/reset/:id', {
    summary: 'Give an account a new password, and end its sessions',
    response: z.object({ password: z.string() }),
  }),

  getClassList: get('admin', '/admin/class-list', {
    summary: 'The class list that the caller is working on, if any',
    response: classListReply,
  }),
  uploadClassList: post('admin', '/admin/class-list', {
    summary: 'Read a CSV or .xlsx file, sent as application/octet-stream, for a preview',
    query: z.object({
      name: z
        .string()
        .min(1)
        .max(255)
        .regex(/^[^\0]*$/),
      /** The heading of the usernames, where it is not a usual one. */
      column: z.string().max(200).optional(),
    }),
    response: classListReply,
  }),
  confirmClassList: post('admin', '/admin/class-list/confirm/:id', {
    summary: 'Begin adding and enrolling its students; safe to repeat',
    body: enrolment,
    response: classListReply,
  }),
  closeClassList: post('admin', '/admin/class-list/close/:id', {
    summary: 'Stop a list that is being added, keeping its passwords, or else forget the list',
    /** As the caller saw it, so that a late or repeated Stop does not forget the passwords. */
    body: z.object({ stage: classList.shape.stage }),
    response: classListReply,
  }),
  downloadPasswords: get('admin', '/admin/class-list/passwords', {
    summary: "The list's generated passwords, as a spreadsheet",
    query: z.object({ language: language.default('en') }),
  }),

  listJoinLinks: get('admin', '/admin/join-links', {
    summary: 'The join links that work, newest first',
    response: z.array(joinLink),
  }),
  createJoinLink: post('admin', '/admin/join-links', {
    summary: 'Make a join link for these courses, unless one for them already works',
    body: enrolment,
  }),
  withdrawJoinLink: post('admin', '/admin/join-links/withdraw/:id', {
    summary: 'Make a join link stop working. Its accounts stay',
  }),
  getInvitation: get('public', '/join/:id', {
    summary: 'The names of the courses that a join link enrols in',
    response: z.object({ courses: z.array(z.string()) }),
  }),
  join: post('public', '/join/:id', {
    summary: 'Make an account by a join link, or with its password enrol one that exists',
    body: credentials,
  }),
};
