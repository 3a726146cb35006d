export interface WeekTables {
  /** `seen` is each module's version (JSON) at the latest visit, and `seen_before` at the one before. */
  course_visits: {
    user_id: string;
    course_id: string;
    visited_at: number;
    seen: string;
    seen_before: string;
  };
  /** What a thread has gained since `read_up_to` is new. */
  thread_reads: { user_id: string; thread_id: string; read_up_to: number };
  /** The modules that a student has ticked. */
  campus_completions: { account_id: string; module_id: string };
}
