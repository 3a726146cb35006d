import type { Outcome } from '#contract/study';

export interface PlanTables {
  /** Where each quiz stands in its course, attempted or not, as the platform last said. */
  study_outline: {
    user_id: string;
    quiz_id: string;
    quiz_name: string;
    section_id: string;
    section_name: string;
    course_id: string;
    course_name: string;
    position: number;
    read_at: number;
  };
  /** `coverage` is JSON. A day counts from 1970, in the student's time zone. */
  study_plans: {
    user_id: string;
    id: string;
    name: string;
    coverage: string;
    first_day: number;
    exam_day: number;
    daily_limit: number;
  };
  /**
   * A cache of what FSRS makes of a question's history, as JSON. It holds while the latest quiz
   * answer has this time and outcome, and practice deletes it.
   */
  study_memory: {
    user_id: string;
    question_id: string;
    finished_at: number;
    outcome: Outcome;
    memory: string;
  };
  study_settings: { user_id: string; daily_limit: number };
}
