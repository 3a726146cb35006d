import type { Outcome } from '#contract/study';

export interface StudyTables {
  /** What the platform last said of each quiz. `name` is null until it has been asked. */
  study_quizzes: {
    user_id: string;
    quiz_id: string;
    name: string | null;
    course_id: string;
    course_name: string;
    max_grade: number;
    open_attempt_id: string | null;
    import_state: 'waiting' | 'done' | 'failed';
    checked_at: number;
  };
  /** Ended attempts. `copy` names the terms on which the review was copied; null if it is not. */
  study_attempts: {
    user_id: string;
    attempt_id: string;
    quiz_id: string;
    grade: number | null;
    /** What `grade` was out of when it was read. Null in a row from before that was kept. */
    max_grade?: number | null;
    finished_at: number;
    copy: string | null;
    copied_at: number;
    is_lasting: number;
    changes_at: number | null;
  };
  /** A row for each question of each copied review. It is kept narrow, since there are millions. */
  study_answers: {
    user_id: string;
    question_id: string;
    attempt_id: string;
    variant: number;
    finished_at: number;
    slot: number;
    is_latest: number;
    /** 0 if it is not. Otherwise 1, plus the API level that a client needs to ask it. */
    is_practisable: number;
    outcome: Outcome;
  };
  /** What is the student's own in a copied review, by slot, packed. */
  study_responses: { user_id: string; attempt_id: string; responses: string };
  /**
   * What lists and searches need of a question. Students share a `variant` only if the platform
   * showed them the very same thing, so a review that hid the key has one without it.
   */
  study_questions: {
    question_id: string;
    variant: number;
    quiz_id: string;
    has_picture: number;
    text: string;
    intro: string;
    search_text: string;
  };
  /** The rest of it, as JSON. Its format's version is part of the attempt's `copy`. */
  study_contents: { question_id: string; variant: number; content: string };
  study_notes: { user_id: string; question_id: string; note: string; search_text: string };
  /** Revisions outlast a note that is removed. `highlights` is a list of words, as JSON. */
  annotations: {
    user_id: string;
    question_id: string;
    note_revision: number;
    highlights: string;
    highlights_revision: number;
  };
  /** A day counts from 1970, in the student's time zone. */
  study_reviews: {
    user_id: string;
    id: string;
    question_id: string;
    is_right: number;
    reviewed_at: number;
    day: number;
  };
  /** The missed questions. `due_day` is 0 for one not practised since a quiz's `missed_at`. */
  study_cards: {
    user_id: string;
    question_id: string;
    missed_at: number | null;
    reviewed_at: number;
    due_day: number;
    /** The last day on which it was practised while due, and so counted against the limit. */
    cleared_day: number | null;
  };
  /** Each student's first answer to a question with choices: their ids, sorted, as JSON. */
  class_picks: { question_id: string; user_id: string; finished_at: number; picks: string };
  /** Lets a report show its question. `text` is the whole stem, without markup. */
  question_stems: { question_id: string; quiz_id: string; text: string };
}
