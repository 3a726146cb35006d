interface OfMock {
  user_id: string;
  mock_id: string;
}

export interface MockTables {
  /** `marked_at` is null until the platform has been asked which of its keys may be used. */
  mock_exams: OfMock & {
    number: number;
    time_zone: string;
    started_at: number;
    deadline: number;
    finished_at: number | null;
    marked_at: number | null;
  };
  /**
   * Holds no text and no key, so a review that closes leaves nothing behind here. `layout` and
   * `answer` are JSON. `mark` is from 0 to 1, and null until the question's key has been shown.
   */
  mock_questions: OfMock & {
    slot: number;
    question_id: string;
    quiz_id: string;
    layout: string;
    answer: string | null;
    mark: number | null;
  };
  /** What each device has timed so far. `times` is JSON: milliseconds by slot. */
  mock_times: OfMock & { clock_id: string; total: number; times: string };
}
