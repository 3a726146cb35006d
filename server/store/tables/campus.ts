export interface CampusTables {
  campus_accounts: {
    id: string;
    username: string;
    password_hash: string;
    /** As a class list gave it. */
    name: string | null;
    disabled_at: number | null;
  };
  campus_enrolments: { account_id: string; course_id: string };
  /** A quiz (JSON) as it was when someone started it. The id is a digest of `content`. */
  campus_quiz_versions: { id: string; content: string };
  /** The id is a digest of the bytes, which `data` holds in base64. */
  campus_pictures: { id: string; mime_type: string; data: string };
  /** `in_review` is 1 for a picture that only feedback shows. */
  campus_version_pictures: { picture_id: string; version_id: string; in_review: number };
  /** `layout` is the order of questions and choices (JSON). `score` runs from 0 to 1. */
  campus_attempts: {
    id: string;
    account_id: string;
    quiz_id: string;
    number: number;
    version_id: string;
    layout: string;
    started_at: number;
    /** Written to lock the row. A single save skips it, so it is not the time of the last one. */
    saved_at: number;
    deadline: number | null;
    finished_at: number | null;
    score: number | null;
    /** 1 under immediate feedback. */
    offers_checks: number | null;
    /** These two are null unless the attempt is sequential. `page` counts from 0. */
    page_size: number | null;
    page: number | null;
    /** When a regrade or a mark last changed its review. Null if none has. */
    regraded_at: number | null;
    /** Once it has finished, its rows of `campus_answers`, packed as pairs of slot and answer. */
    answers: string | null;
  };
  /** What an administrator gave an essay. `comment` is plain text. */
  campus_marks: {
    attempt_id: string;
    slot: number;
    mark: number;
    comment: string;
    marked_at: number;
  };
  campus_checks: { attempt_id: string; slot: number };
  campus_answers: { attempt_id: string; slot: number; answer: string };
}
