import { z } from 'zod';
import { html, id } from './common';
import {
  EDITABLE_TYPES,
  MAX_FIELD_LENGTH,
  MAX_UPLOAD_BYTES,
  RULE_NAMES,
  UPLOAD_PIECE_BYTES,
} from './content-rules';
import { get, post } from './endpoint';
import { PAPER_PROBLEMS } from './paper-problems';
import { choiceNumbering, gradedQuestion } from './questions';

/** Made up by the client, so that a call that is sent twice takes effect once. */
const newId = z.string().regex(/^[\da-f]{12,32}$/);
const name = z.string().trim().min(1).max(200);
const text = z.string().max(MAX_FIELD_LENGTH);
const count = z.number().int();

const courseSettings = z.object({
  name,
  /** Markdown. */
  summary: z.string().max(10_000),
  enrolment: z.enum(['open', 'self']),
  /** Empty for none. */
  enrolmentKey: z.string().trim().max(255),
  available: z.boolean(),
});
export type CourseSettings = z.infer<typeof courseSettings>;

const newCourse = z.object({
  id: newId,
  category: z.union([z.object({ id }), z.object({ name })]),
  settings: courseSettings,
});
export type NewCourse = z.infer<typeof newCourse>;

const folderState = z.object({ location: z.string(), isWritable: z.boolean() });
export type FolderState = z.infer<typeof folderState>;

const contentOutline = z.object({
  folder: folderState,
  /** Those that can take a course. `names` begins with the outermost category's. */
  categories: z.array(z.object({ _id: id, names: z.array(z.string()) })),
  courses: z.array(
    z.object({
      _id: id,
      name: z.string(),
      category: id,
      available: z.boolean(),
      quizzes: count,
      files: count,
      drafts: count,
      problems: count,
      likelyPapers: count,
    }),
  ),
});
export type ContentOutline = z.infer<typeof contentOutline>;

const listedQuiz = z.object({
  _id: id,
  name: z.string(),
  available: z.boolean(),
  questions: count,
  /** Of its questions. */
  problems: count,
  /** The id by which it is opened for editing. */
  draft: id,
  hasUnpublishedChanges: z.boolean(),
});
export type ListedQuiz = z.infer<typeof listedQuiz>;

const listedFile = z.object({
  _id: id,
  name: z.string(),
  size: count,
  version: z.string(),
  looksLikePaper: z.boolean(),
});
export type ListedFile = z.infer<typeof listedFile>;

const courseContent = z.object({
  _id: id,
  folder: folderState,
  settings: courseSettings.extend({
    name: z.string(),
    summary: z.string(),
    enrolmentKey: z.string(),
  }),
  version: z.string().nullable(),
  /** False for the loose files of a category, which can have neither settings nor sections. */
  hasOwnFolder: z.boolean(),
  sections: z.array(
    z.object({
      _id: id,
      name: z.string(),
      quizzes: z.array(listedQuiz),
      files: z.array(listedFile),
    }),
  ),
  /** Papers that have never been published. */
  drafts: z.array(z.object({ _id: id, name: z.string(), changedAt: z.number() })),
  problems: z.array(z.object({ file: z.string(), line: count.nullable(), message: z.string() })),
});
export type CourseContent = z.infer<typeof courseContent>;

const filing = z.object({
  course: id,
  /** Its name. One is made if the course has none of that name, and none is needed. */
  section: z.string().trim().max(200),
  /** The file's. Empty for pasted text. */
  name: z.string().max(255),
  size: count.min(0).max(MAX_UPLOAD_BYTES),
});
export type Filing = z.infer<typeof filing>;

/** A short answer's `text` is plain, and everything else is HTML. True comes before false. */
const questionFields = z.object({
  type: z.enum(EDITABLE_TYPES),
  stem: html,
  choices: z
    .array(z.object({ text: z.string(), credit: z.number().min(-1).max(1), feedback: html }))
    .max(100),
  feedback: html,
});
export type QuestionFields = z.infer<typeof questionFields>;

/** A question that the form cannot hold is mended in its GIFT or XML. */
const edit = z.union([z.object({ fields: questionFields }), z.object({ source: text })]);
export type Edit = z.infer<typeof edit>;

const paperProblem = z.object({
  code: z.enum(PAPER_PROBLEMS),
  line: count.nullable(),
  /** In English. Empty where the code says it all. */
  message: z.string(),
});
export type DraftProblem = z.infer<typeof paperProblem>;

const draftItem = z.object({
  _id: id,
  /** The id of the last change to it. Empty before the first. */
  revision: z.string(),
  isRemoved: z.boolean(),
  isMended: z.boolean(),
  /** It would be left out of the quiz. */
  isBroken: z.boolean(),
  problems: z.array(paperProblem),
  /** Null where it can only be removed. */
  edit: edit.nullable(),
  /** Given where `edit` has no fields to draw it from. */
  question: gradedQuestion.optional(),
  choiceNumbering: choiceNumbering.optional(),
});
export type DraftItem = z.infer<typeof draftItem>;

/** Each as its settings file has it. One that is empty or absent takes its default. */
const rules = z.partialRecord(z.enum(RULE_NAMES), text);
export type Rules = z.infer<typeof rules>;

const draft = z.object({
  _id: id,
  /** Of the published files that it was read from. */
  version: z.string(),
  folder: folderState,
  course: z.object({ _id: id, name: z.string() }),
  isPublished: z.boolean(),
  rules,
  items: z.array(draftItem),
  /** Those that belong to no one question. */
  problems: z.array(paperProblem),
  notes: z.array(z.string()),
  /** How many mended questions have since been changed in the folder, whose version stands. */
  lostMends: count,
});
export type Draft = z.infer<typeof draft>;

const draftChange = z.object({
  id: newId,
  item: id,
  /** The revision that it was made to. */
  base: z.string().max(32),
  isRemoved: z.boolean(),
  /** Left out, the question stays as it is. */
  edit: edit.optional(),
});
export type DraftChange = z.infer<typeof draftChange>;

const publication = z.object({ version: z.string(), rules });
export type Publication = z.infer<typeof publication>;

const made = z.object({ _id: id });
const uploadParams = z.object({ id: newId });

/** On Moodle, each is refused with `folder_needed`. */
export const contentEndpoints = {
  getContentOutline: get('admin', '/admin/content', {
    summary: "The content folder's categories and courses",
    response: contentOutline,
  }),
  createCourse: post('admin', '/admin/content/courses', {
    summary: 'Add a course to the folder',
    body: newCourse,
    response: made,
  }),
  getCourseContent: get('admin', '/admin/content/courses/:id', {
    summary: "A course's settings, quizzes, files, drafts and problems",
    response: courseContent,
  }),
  changeCourse: post('admin', '/admin/content/courses/:id', {
    summary: "Change a course's settings; 409 `edit_conflict` if they are no longer at `version`",
    body: z.object({ version: z.string().nullable(), settings: courseSettings }),
  }),
  uploadContentPiece: post('admin', '/admin/content/uploads/:id', {
    summary: `The next ${UPLOAD_PIECE_BYTES} bytes or fewer of a file, as application/octet-stream`,
    params: uploadParams,
    query: z.object({ offset: z.coerce.number().int().min(0).max(MAX_UPLOAD_BYTES) }),
    response: z.object({ received: count }),
  }),
  addLecture: post('admin', '/admin/content/uploads/:id/lecture', {
    summary:
      'Make a whole upload a download; 409 `name_taken` gives the version that it could replace',
    params: uploadParams,
    body: filing.extend({ replaces: z.string().optional() }),
  }),
  addPaper: post('admin', '/admin/content/uploads/:id/paper', {
    summary: 'Read a whole upload as the draft of a quiz',
    params: uploadParams,
    body: filing,
    response: made,
  }),
  removeCourseFile: post('admin', '/admin/content/files/:id/remove', {
    summary: 'Take a download out of its course',
    body: z.object({ version: z.string() }),
  }),
  draftCourseFile: post('admin', '/admin/content/files/:id/paper', {
    summary: 'Take a download out of its course, and read it as the draft of a quiz',
    body: z.object({ version: z.string() }),
    response: made,
  }),
  getDraft: get('admin', '/admin/content/drafts/:id', {
    summary: 'A paper or a published quiz, with its keys, problems and unpublished changes',
    response: draft,
  }),
  getDraftPicture: get('admin', '/admin/content/drafts/:id/picture', {
    summary: "One of a draft's pictures",
    query: z.object({ ref: id }),
  }),
  changeDraft: post('admin', '/admin/content/drafts/:id/change', {
    summary: 'Mend, remove or restore a question; 409 `edit_conflict` gives its present revision',
    body: draftChange,
    response: draftItem,
  }),
  publishDraft: post('admin', '/admin/content/drafts/:id/publish', {
    summary: 'Write a draft to the folder with the rules that changed, less its broken questions',
    body: publication,
    response: made,
  }),
  removeQuiz: post('admin', '/admin/content/drafts/:id/remove', {
    summary: 'Take a published quiz out of its course; its attempts are kept',
    body: z.object({ version: z.string() }),
  }),
  discardDraft: post('admin', '/admin/content/drafts/:id/discard', {
    summary: "Discard a paper, or a quiz's unpublished changes",
  }),
};
