import { z } from 'zod';
import { annotationEndpoints } from './annotations';
import { announcementEndpoints } from './announcements';
import * as attempts from './attempts';
import * as catalogue from './catalogue';
import { id, idParams } from './common';
import { config } from './config';
import { addressRequest, fileAddress } from './course-text';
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

/**
 * Who may call: anyone; the holder of a platform token (signed in, perhaps without a profile);
 * the holder of either token; of a session; of an administrator's session; of a ticket to one file,
 * which comes in the query.
 */
export type Access = 'public' | 'platform' | 'account' | 'student' | 'admin' | 'ticket';

export interface Endpoint {
  summary: string;
  method: 'GET' | 'POST';
  /** Below `API_BASE`. */
  path: string;
  access: Access;
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The JSON reply. Without one, the reply is empty or a file. */
  response?: z.ZodType;
}

/** The whole API. The server's routes, its OpenAPI document and the tests' mocks all come from it. */
export const endpoints = {
  getConfig: {
    summary: 'What this install offers',
    method: 'GET',
    path: '/config',
    access: 'public',
    response: config,
  },
  checkHealth: {
    summary: 'Whether this server is running',
    method: 'GET',
    path: '/health',
    access: 'public',
    response: health,
  },
  checkReadiness: {
    summary: 'Whether this server can reach its database; 503 `not_ready` if not',
    method: 'GET',
    path: '/ready',
    access: 'public',
    response: health,
  },
  authenticate: {
    summary: 'Check credentials with the course platform, for a short-lived platform token',
    method: 'POST',
    path: '/moodle/auth',
    access: 'public',
    body: credentials,
    response: tokenReply,
  },
  signOn: {
    summary: "Confirm a sign-in made on the platform's own page, for a short-lived platform token",
    method: 'POST',
    path: '/moodle/sign-on',
    access: 'public',
    body: signOnProof,
    response: tokenReply,
  },
  lookUpSession: {
    summary: 'Trade a platform token for a session; 404 until the student has a profile',
    method: 'GET',
    path: '/moodle/auth',
    access: 'public',
    query: z.object({ token: z.string() }),
    response: user,
  },
  beginSetup: {
    summary: 'Whose setup this is',
    method: 'GET',
    path: '/users/setup',
    access: 'platform',
    response: newcomer,
  },
  createUser: {
    summary: 'Finish setup. A repeat replaces the profile',
    method: 'POST',
    path: '/users',
    access: 'platform',
    body: profile,
    response: tokenReply,
  },
  syncUser: {
    summary: 'Extend the session, for a token with current claims',
    method: 'POST',
    path: '/users/sync',
    access: 'student',
    // For the bot. A zone that this server does not know must not cost anybody their session.
    query: z.object({
      language: language.optional(),
      timeZone: timeZone.optional().catch(undefined),
    }),
    response: tokenReply,
  },
  revokeSession: {
    summary: 'End the session, with every token it was given',
    method: 'POST',
    path: '/users/revoke',
    access: 'student',
  },
  getImage: {
    summary: "One of the caller's profile pictures; size 1 is the smallest",
    method: 'GET',
    path: '/images/:id',
    access: 'account',
    params: idParams,
    query: z.object({ size: z.coerce.number().int().min(0).default(1) }),
    response: image,
  },
  openAnnouncements: {
    summary: 'Whether the caller may enter the announcements area',
    method: 'GET',
    path: '/announcements',
    access: 'admin',
  },

  listCategories: {
    summary: "A category's children, or the top level, by grade",
    method: 'GET',
    path: '/categories',
    access: 'student',
    query: z.object({ parent: id.optional() }),
    response: z.array(catalogue.category),
  },
  getCategory: {
    summary: 'A category',
    method: 'GET',
    path: '/categories/:id',
    access: 'student',
    params: idParams,
    response: catalogue.category,
  },
  listCourses: {
    summary: "A category's courses",
    method: 'GET',
    path: '/courses',
    access: 'student',
    query: z.object({ category: id }),
    response: z.array(catalogue.course),
  },
  getCourse: {
    summary: 'A course, enrolled in or not',
    method: 'GET',
    path: '/courses/:id',
    access: 'student',
    params: idParams,
    response: catalogue.course,
  },
  enrol: {
    summary: 'Enrol in a course',
    method: 'POST',
    path: '/moodle/enrol/:id',
    access: 'student',
    params: idParams,
    body: z.object({ key: z.string().max(255).optional() }).nullish(),
  },
  listSections: {
    summary: "A course's sections; 401 `not_enrolled` asks for enrolment",
    method: 'GET',
    path: '/sections',
    access: 'student',
    query: z.object({ course: id }),
    response: z.array(catalogue.section),
  },
  getResource: {
    summary: "A resource's details, or with `download=true` its file",
    method: 'GET',
    path: '/resources/:id',
    access: 'student',
    params: idParams,
    query: z.object({ download: z.enum(['true', 'false']).optional() }),
    response: catalogue.resource,
  },
  getUrl: {
    summary: "A url module's target",
    method: 'GET',
    path: '/urls/:id',
    access: 'student',
    params: idParams,
    response: catalogue.url,
  },
  getPage: {
    summary: "A page module's content",
    method: 'GET',
    path: '/pages/:id',
    access: 'student',
    params: idParams,
    response: catalogue.coursePage,
  },
  getFile: {
    summary: 'A picture that course HTML names in `data-file`',
    method: 'GET',
    path: '/files',
    access: 'student',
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
  },
  getFileAddress: {
    summary: 'A short-lived address for the file that course HTML names in `data-course-file`',
    method: 'POST',
    path: '/files/address',
    access: 'student',
    body: addressRequest,
    response: fileAddress,
  },
  streamFile: {
    summary: 'The file at such an address, or the part of it that `Range` asks for',
    method: 'GET',
    path: '/files/stream',
    access: 'ticket',
    query: z.object({ ticket: z.string() }),
  },
  getQuiz: {
    summary: 'A quiz, with its rules as they apply to the caller',
    method: 'GET',
    path: '/quizzes/:id',
    access: 'student',
    params: idParams,
    response: quiz,
  },

  listAttempts: {
    summary: "The caller's attempts at a quiz, oldest first",
    method: 'GET',
    path: '/attempts',
    access: 'student',
    query: z.object({ quiz: id }),
    response: z.array(attempts.attemptSummary),
  },
  getAttempt: {
    summary: 'An attempt with its questions',
    method: 'GET',
    path: '/attempts/:id',
    access: 'student',
    params: idParams,
    response: attempts.attempt,
  },
  startAttempt: {
    summary:
      'Start an attempt, or return the open one. As application/x-ndjson, its first page may come first',
    method: 'POST',
    path: '/attempts/start',
    access: 'student',
    body: attempts.startRequest,
    response: attempts.attempt,
  },
  retryMistakes: {
    summary: "Start an attempt with the answers that the caller's last review shows right",
    method: 'POST',
    path: '/attempts/automate',
    access: 'student',
    body: attempts.startRequest,
    response: attempts.attempt,
  },
  updateAnswer: {
    summary: 'Save one answer; success means that the platform has it',
    method: 'POST',
    path: '/attempts/update/:id',
    access: 'student',
    params: idParams,
    body: attempts.answerUpdate,
    response: attempts.savedAnswer,
  },
  getSlot: {
    summary: 'One slot of an open attempt, as after a command whose reply was lost',
    method: 'GET',
    path: '/attempts/slot/:id',
    access: 'student',
    params: idParams,
    query: z.object({ slot: z.coerce.number().int().min(1) }),
    response: attempts.slotNews,
  },
  actOnSlot: {
    summary: 'Check a saved answer, try again or redo; 409 `slot_changed` for a repeat',
    method: 'POST',
    path: '/attempts/act/:id',
    access: 'student',
    params: idParams,
    body: attempts.slotCommand,
    response: attempts.slotNews,
  },
  turnPage: {
    summary: "Leave a sequential attempt's page for good, and get the next",
    method: 'POST',
    path: '/attempts/next/:id',
    access: 'student',
    params: idParams,
    body: attempts.pageTurn,
    response: attempts.attempt,
  },
  finishAttempt: {
    summary: 'Submit an attempt, or return it if it is finished already',
    method: 'POST',
    path: '/attempts/finish/:id',
    access: 'student',
    params: idParams,
    body: attempts.finishRequest.nullish(),
    response: attempts.attempt,
  },

  getReactions: {
    summary: "A question's reactions",
    method: 'GET',
    path: '/interactions/:id',
    access: 'student',
    params: idParams,
    response: reactionProfile,
  },
  createReactions: {
    summary: 'Toggle or set a reaction to a question that may have no profile yet',
    method: 'POST',
    path: '/interactions',
    access: 'student',
    query: reactionChange.extend({ question: id }),
    response: reactionProfile,
  },
  toggleReaction: {
    summary: 'Toggle or set a reaction',
    method: 'POST',
    path: '/interactions/:id',
    access: 'student',
    params: idParams,
    query: reactionChange,
    response: reactionProfile,
  },
  getExplanation: {
    summary: 'An AI explanation of a reviewed question; streamed for `Accept: text/event-stream`',
    method: 'GET',
    path: '/ask/explanation/:id',
    access: 'student',
    params: idParams,
    query: explanationQuery,
    response: explanation,
  },

  linkTelegram: {
    summary: "Redeem the bot's single-use code",
    method: 'GET',
    path: '/telegram',
    access: 'account',
    query: z.object({ password: z.string().min(1).max(100) }),
    response: telegramProfile,
  },
  sendResource: {
    summary: "Send a resource to the caller's Telegram account",
    method: 'POST',
    path: '/telegram/send/resource/:id',
    access: 'student',
    params: idParams,
    response: delivery,
  },
  cancelSend: {
    summary: 'Call off the sending of a resource, if it is still under way',
    method: 'POST',
    path: '/telegram/cancel/resource/:id',
    access: 'student',
    params: idParams,
  },
  listInbox: {
    summary: "Sample mode: the caller's chat with the stand-in bot, oldest first",
    method: 'GET',
    path: '/inbox',
    access: 'account',
    response: z.array(inboxMessage),
  },
  startInbox: {
    summary: 'Sample mode: send `/start` to the stand-in bot',
    method: 'POST',
    path: '/inbox/start',
    access: 'account',
    query: z.object({ language: language.optional() }),
    response: z.array(inboxMessage),
  },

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
} as const satisfies Record<string, Endpoint>;
