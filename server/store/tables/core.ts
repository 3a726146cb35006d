export interface CoreTables {
  /** Facts about the install, such as which platform its ids belong to. */
  facts: { name: string; value: string };
  /** A row from the first sign-in. `profile` is JSON, and null until setup is finished. */
  users: {
    id: string;
    account_id: string;
    username: string;
    sealed_credential: string;
    privilege: number;
    profile: string | null;
    /** How often they were signed out everywhere. A platform token from before the last time is void. */
    sign_outs: number | null;
  };
  /** `device` names the browser and system that last extended it. */
  sessions: { id: string; user_id: string; expires_at: number; device: string | null };
  /** The last answer (JSON) known to be in each slot, so that a stale write can be refused. */
  answer_revisions: {
    user_id: string;
    attempt_id: string;
    slot: number;
    revision: number;
    write_id: string | null;
    answer: string;
  };
  /** The rows of `answer_revisions` of an attempt that has ended. */
  packed_revisions: { user_id: string; attempt_id: string; revisions: string };
  /** Where each slot that takes commands was last seen to be, so that none runs twice. */
  slot_steps: {
    user_id: string;
    attempt_id: string;
    slot: number;
    step: number;
    question_id: string;
    phase: 'open' | 'betweenTries' | 'finished';
    tries_left: number | null;
    /** A write that names an earlier revision was meant for a question that a Redo has replaced. */
    first_revision: number;
  };
  /** Sequential attempts that were begun to retry the mistakes of the attempt `source_id`. */
  retried_attempts: { user_id: string; attempt_id: string; source_id: string };
  /** The attempts whose questions a student has been sent, and their state at the time. */
  seen_attempts: {
    user_id: string;
    attempt_id: string;
    quiz_id: string;
    state: number;
    started_at: number;
  };
  /** The questions that were sent together. `set_id` is a digest of their ids. */
  question_sets: { set_id: string; question_id: string };
  seen_sets: { user_id: string; attempt_id: string; set_id: string };
  locks: { name: string; holder: string; expires_at: number };
  counters: { name: string; count: number; expires_at: number };
  /** Migration 008 makes it, but nothing writes to it. Any rows that it holds are swept. */
  rates: { name: string; expires_at: number };
}
