import { z } from 'zod';
import { html, id, timestamp } from './common';
import { MAX_REASON_LENGTH } from './constants';
import { get, post } from './endpoint';
import { keyedQuestion } from './grading';

const count = z.number().int();
const reason = z.object({ reason: z.string().trim().max(MAX_REASON_LENGTH) });

export const reportOutcome = z.enum(['resolved', 'dismissed', 'corrected']);
export type ReportOutcome = z.infer<typeof reportOutcome>;

/** The reports of one question. It does not say whose they are. */
const report = z.object({
  /** The question's id. */
  _id: id,
  displayText: html,
  quiz: id,
  quizName: z.string().nullable(),
  courseName: z.string().nullable(),
  reports: count,
  /** How many students have been sent the question. */
  students: count,
  /** Plain text, newest first. */
  reasons: z.array(z.string()),
  /** When the newest was made, or 0 if that is not known. */
  latestAt: timestamp,
  /** That of the newest. Null while they are open. */
  outcome: reportOutcome.nullable(),
  /** Only for a question that is in the content folder now. Never on Moodle. */
  question: keyedQuestion.optional(),
});
export type Report = z.infer<typeof report>;

const reportList = z.object({
  reports: z.array(report),
  /** How many questions are left out because the caller could still sit their quizzes. */
  withheld: count,
});
export type ReportList = z.infer<typeof reportList>;

const reportState = z.enum(['open', 'closed']);
export type ReportState = z.infer<typeof reportState>;

const reportClosing = z.object({
  outcome: reportOutcome.exclude(['corrected']),
  /** The `latestAt` that was seen. A report made since stays open. */
  upTo: timestamp,
});
export type ReportClosing = z.infer<typeof reportClosing>;

export const reportEndpoints = {
  getReportReason: get('student', '/reports/reason/:id', {
    summary: "The reason that goes with the caller's report of a question; empty if there is none",
    response: reason,
  }),
  setReportReason: post('student', '/reports/reason/:id', {
    summary: 'Report a question with a reason, or change the reason',
    body: reason,
  }),
  readReports: get('admin', '/admin/reports', {
    summary: 'Reported questions with their whole stems and the reasons given',
    query: z.object({ state: reportState.default('open'), question: id.optional() }),
    response: reportList,
  }),
  closeReports: post('admin', '/admin/reports/close/:id', {
    summary:
      "Resolve or dismiss a question's reports, and tell those who made them; safe to repeat",
    body: reportClosing,
  }),
};
