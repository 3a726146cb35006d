const MB = 1024 * 1024;

export const MAX_QUESTION_FILE_BYTES = 5 * MB;
export const MAX_PICTURE_BYTES = 5 * MB;
export const MAX_SETTINGS_BYTES = MB / 4;
export const MAX_FOLDER_DEPTH = 12;

/** As many as one submit can carry. */
export const MAX_QUESTIONS = 1000;
export const MAX_QUESTION_LENGTH = 100_000;
/** One for each letter that labels a choice. */
export const MAX_CHOICES = 26;
export const MAX_ANSWERS = 100;

/** How long after its deadline an attempt still takes answers that were on their way. */
export const LATE_ALLOWANCE_MS = 15_000;
