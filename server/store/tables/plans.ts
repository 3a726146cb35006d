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
  study_settings: { user_id: string; daily_limit: number };
}
