import type { ReportOutcome } from '#contract/reports';

export interface ReactionTables {
  /** `vote` is 1 for a like and -1 for a dislike, so that a student can never hold both. */
  reactions: {
    question_id: string;
    user_id: string;
    vote: number;
    flagged: number;
    reported: number;
    /** These three belong to the report, and go when it is taken back. */
    reason: string | null;
    reported_at: number | null;
    /** Null until an administrator has closed it. */
    outcome: ReportOutcome | null;
  };
}
