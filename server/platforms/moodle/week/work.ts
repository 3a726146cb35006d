import type { Target, WorkDates, WorkStatus } from '#contract/standing';
import { statusOf } from '../../deadlines';
import type { Account } from '../../platform';
import { nullIfRefused, toTime, type Reads } from './reads';
import type { DatedQuiz, MoodleAssignment, SubmissionStatus } from './replies';

/** Where a student stands with one quiz or assignment. */
export interface WorkState extends WorkDates {
  status: WorkStatus | null;
  isExtended: boolean;
}

const READ_IN_ROUNDS = new Map<string, Target['type']>([
  ['assign', 'assignment'],
  ['forum', 'forum'],
  ['book', 'book'],
  ['page', 'page'],
]);

/** Null for an activity that only Moodle's own pages can show. A quiz goes by its own id. */
export function targetOf(
  modname: string,
  course: number | string,
  cmid: number,
  instance?: number | null,
): Target | null {
  if (modname === 'quiz') return instance ? { type: 'quiz', id: String(instance) } : null;
  const type = READ_IN_ROUNDS.get(modname);
  return type ? { type, id: `${course}-${cmid}` } : null;
}

export const isUnderWay = ({ state }: { state: string }) =>
  state === 'inprogress' || state === 'overdue';

export function quizDates({ timeopen, timeclose }: DatedQuiz): WorkDates {
  return { opensAt: toTime(timeopen), dueAt: null, closesAt: toTime(timeclose) };
}

export async function readQuizState(
  reads: Reads,
  account: Account,
  quiz: DatedQuiz,
): Promise<WorkState> {
  const dates = quizDates(quiz);
  const hasOpened = Date.now() >= (dates.opensAt ?? 0);
  const attempts = hasOpened ? await reads.attempts(account, quiz.id).catch(nullIfRefused) : [];
  const isDone = attempts?.some(({ state }) => state === 'finished' || state === 'submitted');
  const done = isDone ? 'done' : attempts?.some(isUnderWay) ? 'started' : 'todo';
  return { ...dates, status: attempts && statusOf(done, dates), isExtended: false };
}

/** The list of assignments has the student's overrides applied. Only `status` has an extension. */
export function assignmentState(
  assignment: MoodleAssignment,
  status: SubmissionStatus | null,
): WorkState {
  const { allowsubmissionsfromdate, duedate, cutoffdate, nosubmissions } = assignment;
  const extension = status?.lastattempt?.extensionduedate ?? 0;
  const dates = {
    opensAt: toTime(allowsubmissionsfromdate),
    dueAt: toTime(extension || duedate),
    closesAt: toTime(cutoffdate && Math.max(cutoffdate, extension)),
  };
  const facts = { ...dates, isExtended: extension > 0 };
  if (!status?.lastattempt) return { ...facts, status: null };

  const { submission, teamsubmission } = status.lastattempt;
  const states = [submission?.status, teamsubmission?.status];
  const isMarked = Boolean(status.feedback?.gradefordisplay) && !states.includes('reopened');
  const done =
    states.includes('submitted') || isMarked
      ? 'done'
      : states.includes('draft')
        ? 'started'
        : 'todo';
  const standing = statusOf(done, dates);
  // Moodle can't know whether work that is handed in on paper came in time.
  const isUnknown = nosubmissions && (standing === 'overdue' || standing === 'missed');
  return { ...facts, status: isUnknown ? null : standing };
}

export async function readAssignmentState(
  reads: Reads,
  account: Account,
  assignment: MoodleAssignment,
) {
  const status = await reads.submissionStatus(account, assignment.id).catch(nullIfRefused);
  return assignmentState(assignment, status);
}
