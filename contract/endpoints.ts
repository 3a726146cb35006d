import { z } from 'zod';
import { annotationEndpoints } from './annotations';
import { announcementEndpoints } from './announcements';
import * as attempts from './attempts';
import * as catalogue from './catalogue';
import { id } from './common';
import { config } from './config';
import { addressRequest, fileAddress } from './course-text';
import { get, post, type Endpoint } from './endpoint';
import { essayFileEndpoints } from './essay-files';
import { explanation, explanationQuery, language } from './explanations';
import { exportEndpoints } from './exports';
import { contentEndpoints } from './content';
import { gradingEndpoints } from './grading';
import { health } from './health';
import { noticeEndpoints } from './notices';
import { planEndpoints } from './plans';
import { peopleEndpoints } from './people';
import { mockEndpoints } from './mocks';
import { quiz } from './quizzes';
import { reactionChange, reactionProfile } from './reactions';
import { reminderEndpoints } from './reminders';
import { reportEndpoints } from './reports';
import { savedStudyEndpoints } from './saved-study';
import { scopeEndpoints } from './scope';
import { statusEndpoints } from './status';
import { studyEndpoints, timeZone } from './study';
import { delivery, inboxMessage, telegramProfile } from './telegram';
import { credentials, image, newcomer, profile, signOnProof, tokenReply, user } from './users';
import { weekEndpoints } from './week';
import { profileEndpoints } from './profile';

/** The whole API. The server's routes, its OpenAPI document and the tests' mocks all come from it. */
export const endpoints = {
  getConfig: get('public', '/config', {
    summary: 'What this install offers',
    response: config,
  }),
  checkHealth: get('public', '/health', {
    summary: 'Whether this server is running',
    response: health,
  }),
  checkReadiness: get('public', '/ready', {
    summary: 'Whether this server can reach its database; 503 `not_ready` if not',
    response: health,
  }),
  authenticate: post('public', '/moodle/auth', {
    summary: 'Check credentials with the course platform, for a short-lived platform token',
    body: credentials,
    response: tokenReply,
  }),
  signOn: post('public', '/moodle/sign-on', {
    summary: "Confirm a sign-in made on the platform's own page, for a short-lived platform token",
    body: signOnProof,
    response: tokenReply,
  }),
  lookUpSession: get('public', '/moodle/auth', {
    summary: 'Trade a platform token for a session; 404 until the student has a profile',
    query: z.object({ token: z.string() }),
    response: user,
  }),
  beginSetup: get('platform', '/users/setup', {
    summary: 'Whose setup this is',
    response: newcomer,
  }),
  createUser: post('platform', '/users', {
    summary: 'Finish setup. A repeat replaces the profile',
    body: profile,
    response: tokenReply,
  }),
  syncUser: post('student', '/users/sync', {
    summary: 'Extend the session, for a token with current claims',
    // For the bot. A zone that this server does not know must not cost anybody their session.
    query: z.object({
      language: language.optional(),
      timeZone: timeZone.optional().catch(undefined),
    }),
    response: tokenReply,
  }),
  revokeSession: post('student', '/users/revoke', {
    summary: 'End the session, with every token it was given',
  }),
  getImage: get('account', '/images/:id', {
    summary: "One of the caller's profile pictures; size 1 is the smallest",
    query: z.object({ size: z.coerce.number().int().min(0).default(1) }),
    response: image,
  }),
  openAnnouncements: get('admin', '/announcements', {
    summary: 'Whether the caller may enter the announcements area',
  }),

  listCategories: get('student', '/categories', {
    summary: "A category's children, or the top level, by grade",
    query: z.object({ parent: id.optional() }),
    response: z.array(catalogue.category),
  }),
  getCategory: get('student', '/categories/:id', {
    summary: 'A category',
    response: catalogue.category,
  }),
  listCourses: get('student', '/courses', {
    summary: "A category's courses",
    query: z.object({ category: id }),
    response: z.array(catalogue.course),
  }),
  getCourse: get('student', '/courses/:id', {
    summary: 'A course, enrolled in or not',
    response: catalogue.course,
  }),
  enrol: post('student', '/moodle/enrol/:id', {
    summary: 'Enrol in a course',
    body: z.object({ key: z.string().max(255).optional() }).nullish(),
  }),
  listSections: get('student', '/sections', {
    summary: "A course's sections; 401 `not_enrolled` asks for enrolment",
    query: z.object({ course: id }),
    response: z.array(catalogue.section),
  }),
  getResource: get('student', '/resources/:id', {
    summary: "A resource's details, or with `download=true` its file",
    query: z.object({ download: z.enum(['true', 'false']).optional() }),
    response: catalogue.resource,
  }),
  getUrl: get('student', '/urls/:id', {
    summary: "A url module's target",
    response: catalogue.url,
  }),
  getPage: get('student', '/pages/:id', {
    summary: "A page module's content",
    response: catalogue.coursePage,
  }),
  getFile: get('student', '/files', {
    summary: 'A picture that course HTML names in `data-file`',
    query: z.object({
      ref: z.string().min(1).max(4000),
      width: z.coerce
        .number<number>()
        .int()
        .min(1)
        .max(10_000)
        .optional()
        .describe(
          'Pixels across that will be shown. The reply may then be a smaller copy in WebP, with the size of the whole in `x-rounds-whole-size`',
        ),
    }),
  }),
  getFileAddress: post('student', '/files/address', {
    summary: 'A short-lived address for the file that course HTML names in `data-course-file`',
    body: addressRequest,
    response: fileAddress,
  }),
  streamFile: get('ticket', '/files/stream', {
    summary: 'The file at such an address, or the part of it that `Range` asks for',
    query: z.object({ ticket: z.string() }),
  }),
  getQuiz: get('student', '/quizzes/:id', {
    summary: 'A quiz, with its rules as they apply to the caller',
    response: quiz,
  }),

  listAttempts: get('student', '/attempts', {
    summary: "The caller's attempts at a quiz, oldest first",
    query: z.object({ quiz: id }),
    response: z.array(attempts.attemptSummary),
  }),
  getAttempt: get('student', '/attempts/:id', {
    summary: 'An attempt with its questions',
    response: attempts.attempt,
  }),
  startAttempt: post('student', '/attempts/start', {
    summary:
      'Start an attempt, or return the open one. As application/x-ndjson, its first page may come first',
    body: attempts.startRequest,
    response: attempts.attempt,
  }),
  retryMistakes: post('student', '/attempts/automate', {
    summary: "Start an attempt with the answers that the caller's last review shows right",
    body: attempts.startRequest,
    response: attempts.attempt,
  }),
  updateAnswer: post('student', '/attempts/update/:id', {
    summary: 'Save one answer; success means that the platform has it',
    body: attempts.answerUpdate,
    response: attempts.savedAnswer,
  }),
  getSlot: get('student', '/attempts/slot/:id', {
    summary: 'One slot of an open attempt, as after a command whose reply was lost',
    query: z.object({ slot: z.coerce.number().int().min(1) }),
    response: attempts.slotNews,
  }),
  actOnSlot: post('student', '/attempts/act/:id', {
    summary: 'Check a saved answer, try again or redo; 409 `slot_changed` for a repeat',
    body: attempts.slotCommand,
    response: attempts.slotNews,
  }),
  turnPage: post('student', '/attempts/next/:id', {
    summary: "Leave a sequential attempt's page for good, and get the next",
    body: attempts.pageTurn,
    response: attempts.attempt,
  }),
  finishAttempt: post('student', '/attempts/finish/:id', {
    summary: 'Submit an attempt, or return it if it is finished already',
    body: attempts.finishRequest.nullish(),
    response: attempts.attempt,
  }),

  getReactions: get('student', '/interactions/:id', {
    summary: "A question's reactions",
    response: reactionProfile,
  }),
  createReactions: post('student', '/interactions', {
    summary: 'Toggle or set a reaction to a question that may have no profile yet',
    query: reactionChange.extend({ question: id }),
    response: reactionProfile,
  }),
  toggleReaction: post('student', '/interactions/:id', {
    summary: 'Toggle or set a reaction',
    query: reactionChange,
    response: reactionProfile,
  }),
  getExplanation: get('student', '/ask/explanation/:id', {
    summary: 'An AI explanation of a reviewed question; streamed for `Accept: text/event-stream`',
    query: explanationQuery,
    response: explanation,
  }),

  linkTelegram: get('account', '/telegram', {
    summary: "Redeem the bot's single-use code",
    query: z.object({ password: z.string().min(1).max(100) }),
    response: telegramProfile,
  }),
  sendResource: post('student', '/telegram/send/resource/:id', {
    summary: "Send a resource to the caller's Telegram account",
    response: delivery,
  }),
  cancelSend: post('student', '/telegram/cancel/resource/:id', {
    summary: 'Call off the sending of a resource, if it is still under way',
  }),
  listInbox: get('account', '/inbox', {
    summary: "Sample mode: the caller's chat with the stand-in bot, oldest first",
    response: z.array(inboxMessage),
  }),
  startInbox: post('account', '/inbox/start', {
    summary: 'Sample mode: send `/start` to the stand-in bot',
    query: z.object({ language: language.optional() }),
    response: z.array(inboxMessage),
  }),

  ...essayFileEndpoints,
  ...studyEndpoints,
  ...annotationEndpoints,
  ...scopeEndpoints,
  ...savedStudyEndpoints,
  ...planEndpoints,
  ...mockEndpoints,
  ...weekEndpoints,
  ...reminderEndpoints,
  ...noticeEndpoints,
  ...announcementEndpoints,
  ...peopleEndpoints,
  ...profileEndpoints,
  ...statusEndpoints,
  ...exportEndpoints,
  ...reportEndpoints,
  ...gradingEndpoints,
  ...contentEndpoints,
} satisfies Record<string, Endpoint>;
