import { z } from 'zod';
import { AppError } from '../../../errors';
import type { Account } from '../../platform';
import { readLayout } from '../questions/layout';
import type { MoodleAccounts } from '../site/accounts';
import { moodleId, type MoodleClient } from '../site/client';
import { isRefusal, MISSING, MoodleRefusal } from '../site/refusals';
import { explainQuizRefusal, type MoodleQuizzes } from './quizzes';
import type { AttemptRecords, AttemptRef } from './records';

/** For how long after the deadline Moodle takes a submission, unless the site changed that. */
const ALLOWANCE_MS = 60_000;
/** A read that sets out this close to the deadline may well arrive after it. */
const READ_MARGIN_MS = 5000;
const MAX_QUIZZES_SEARCHED = 100;
/** Moodle's refusal of any page of a sequential attempt but the current one and the next. */
export const OUT_OF_SEQUENCE = 'Out of sequence access';

export const moodleAttempt = z.object({
  id: z.number(),
  quiz: z.number(),
  userid: z.number(),
  attempt: z.number(),
  /** `notstarted` and `submitted`, which awaits its marks, exist from Moodle 5.0. */
  state: z.enum(['notstarted', 'inprogress', 'overdue', 'submitted', 'finished', 'abandoned']),
  timestart: z.number().nullable(),
  timefinish: z.number().nullable(),
  /** When the state is next due to change: for an attempt in progress, its deadline. */
  timecheckstate: z.number().nullish(),
  sumgrades: z.number().nullish(),
  layout: z.string().nullish().transform(readLayout),
  currentpage: z.number().default(0),
});
export type MoodleAttempt = z.infer<typeof moodleAttempt>;

const attemptList = z.object({ attempts: z.array(moodleAttempt) });
const attemptHolder = z.object({ attempt: moodleAttempt });
const attemptAccess = z.object({
  endtime: z.number().optional(),
  preventnewattemptreasons: z.array(z.string()),
});

export function isOpen({ state }: MoodleAttempt): boolean {
  return state === 'inprogress' || state === 'overdue';
}

interface Dependencies {
  client: MoodleClient;
  accounts: MoodleAccounts;
  quizzes: MoodleQuizzes;
  records: AttemptRecords;
}

export type AttemptHistory = ReturnType<typeof createHistory>;

/** Which attempts a student has, and the state that each is really in. */
export function createHistory({ client, accounts, quizzes, records }: Dependencies) {
  function msLeft({ timecheckstate }: MoodleAttempt): number {
    return timecheckstate ? client.clock.toLocal(timecheckstate) - Date.now() : Infinity;
  }

  /**
   * Past its deadline, almost any call about an attempt ends it on the spot, and may abandon it.
   * Only a submission is given an allowance, so around the deadline nothing else may be sent.
   */
  function isClosing(attempt: MoodleAttempt): boolean {
    const left = msLeft(attempt);
    return attempt.state === 'inprogress' && left < READ_MARGIN_MS && left > -ALLOWANCE_MS;
  }

  /** This also makes Moodle deal with an attempt whose time has run out. */
  function readAttemptAccess(
    account: Account,
    quizId: string,
    attemptid?: string,
    unless?: () => boolean,
  ) {
    const name = 'mod_quiz_get_attempt_access_information';
    const params = { quizid: moodleId(quizId), attemptid };
    return client.call(account, name, params, attemptAccess, unless).catch(explainQuizRefusal);
  }

  async function listAsStored(account: Account, quizId: string): Promise<MoodleAttempt[]> {
    // A teacher's attempts are previews, and a teacher may want to try the portal too.
    const params = { quizid: moodleId(quizId), status: 'all', includepreviews: 1 };
    const name = await accounts.attemptListFunction(account);
    const reply = await client.call(account, name, params, attemptList).catch(explainQuizRefusal);
    const attempts = reply.attempts.filter(({ state }) => state !== 'notstarted');
    const idsOf = (some: MoodleAttempt[]) => some.map(({ id }) => String(id));
    await records.noteAttempts(account, quizId, idsOf(attempts));
    await records.forgetEnded(account, idsOf(attempts.filter((attempt) => !isOpen(attempt))));
    return attempts.sort((a, b) => a.attempt - b.attempt);
  }

  /** Oldest first. Moodle lists an attempt as in progress long after its time, until nudged. */
  async function list(account: Account, quizId: string): Promise<MoodleAttempt[]> {
    let attempts = await listAsStored(account, quizId);
    // One nudge makes it overdue, and if the grace period is over too, a second abandons it.
    for (let nudges = 0; nudges < 2; nudges++) {
      const open = attempts.find(isOpen);
      if (!open || msLeft(open) > 0 || isClosing(open)) break;
      await readAttemptAccess(account, quizId);
      attempts = await listAsStored(account, quizId);
    }
    return attempts;
  }

  async function find({ account, quizId, attemptId }: AttemptRef): Promise<MoodleAttempt> {
    const found = (await list(account, quizId)).find(({ id }) => String(id) === attemptId);
    if (!found) throw new AppError('attempt_refused');
    return found;
  }

  /** The quiz of an attempt that was begun on Moodle's pages and never listed here. */
  async function discoverQuiz(account: Account, attemptid: number): Promise<number | undefined> {
    try {
      const params = { attemptid, page: 0 };
      const reply = await client.call(
        account,
        'mod_quiz_get_attempt_review',
        params,
        attemptHolder,
      );
      return String(reply.attempt.userid) === account.id ? reply.attempt.quiz : undefined;
    } catch (error) {
      if (isRefusal(error, 'noreviewattempt', 'nopermissions', ...MISSING)) return undefined;
      if (!isRefusal(error, 'attemptclosed', 'noreview')) throw error;
    }
    // Those two are said only of the student's own attempts, so a search is worth its calls.
    const newestFirst = (await quizzes.list(account)).sort((a, b) => b.id - a.id);
    for (const { id } of newestFirst.slice(0, MAX_QUIZZES_SEARCHED)) {
      const attempts = await listAsStored(account, String(id));
      if (attempts.some((attempt) => attempt.id === attemptid)) return id;
    }
    return undefined;
  }

  async function locate(account: Account, attemptId: string): Promise<AttemptRef> {
    const attemptid = moodleId(attemptId, 'attempt_refused');
    const quizId =
      (await records.findQuiz(account, attemptId)) ?? (await discoverQuiz(account, attemptid));
    if (quizId === undefined) throw new AppError('attempt_refused');
    return { account, attemptId, quizId: String(quizId) };
  }

  return { list, find, locate, msLeft, isClosing, readAttemptAccess };
}

/** What Moodle wants to be told before each start, read and write of an attempt. */
export function preflight(password: string | null | undefined) {
  return [
    // Asked where offline attempts are allowed. The portal has none that Moodle has yet to see.
    { name: 'confirmdatasaved', value: '1' },
    ...(password ? [{ name: 'quizpassword', value: password }] : []),
  ];
}

/** A failed check comes with a sentence, in the site's own words, where its code should be. */
export function isPasswordRefusal(error: unknown): boolean {
  return (
    error instanceof MoodleRefusal &&
    !/^(\w+|Invalid page number|Out of sequence access)$/.test(error.errorcode)
  );
}
