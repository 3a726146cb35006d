interface AttemptKey {
  account_id: string;
  attempt_id: string;
}

export interface MoodleTables {
  /** No Moodle call tells which quiz every attempt belongs to, so it is noted when seen. */
  moodle_attempts: AttemptKey & { quiz_id: string };
  /** Deleted, with its slots, when the attempt ends. `deadline` is by this server's clock. */
  moodle_open_attempts: AttemptKey & {
    sealed_password: string | null;
    deadline: number | null;
    used_at: number;
    /** The lowest that a client needs to sit it. Null is 0. */
    api_level: number | null;
    is_sequential: number | null;
  };
  /** A question with its answer, field names and sequence number, as JSON of version `format`. */
  moodle_slots: AttemptKey & { slot: number; format: number; content: string };
  /** Part of an essay's file that Moodle does not have yet. `content` is in Base64. */
  moodle_upload_pieces: AttemptKey & {
    slot: number;
    upload_id: string;
    start: number;
    size: number;
    content: string;
  };
}
