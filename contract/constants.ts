/** Figures that both ends rely on. No zod here: the app imports this file at run time. */

export const API_BASE = '/api';
export const TOKEN_HEADER = 'x-aun-token';
/** Carries a client's API level. One that sends none is at level 0. */
export const LEVEL_HEADER = 'x-rounds-level';
/** Raise it with each release that brings a question type or quiz behaviour. */
export const API_LEVEL = 1;
/** Accepting this lets a start send a long quiz's first page ahead of the whole. */
export const JSON_LINES = 'application/x-ndjson';

export const ADMIN_PRIVILEGE = 1000;
export const NAME_PARTS = 4;
export const MAX_NAME_PART_LENGTH = 40;
export const MAX_STUDENT_NUMBER = 999_999;
export const MAX_WRITTEN_LENGTH = 50_000;

export const AttemptState = { inProgress: 0, finished: 1 } as const;

/** Marks an `<img>` in course HTML. Its value is the `ref` of `GET files`. */
export const PICTURE_ATTRIBUTE = 'data-file';
/** Marks the place of a drop-down in a stem. Its value is the `_id` of one of the question's parts. */
export const GAP_ATTRIBUTE = 'data-gap';
/** Finds each such place. */
export const GAP = new RegExp(`<span ${GAP_ATTRIBUTE}="[^"]*"></span>`, 'g');
/** On a smaller copy of a picture: the size of the whole, such as `4000x3000`. */
export const WHOLE_SIZE_HEADER = 'x-rounds-whole-size';

/** Marks a recording, or a link to a file. Its value is the `ref` of `POST files/address`. */
export const FILE_ATTRIBUTE = 'data-course-file';
/** Marks words that are ours, not the author's. Its value is a `Note`, for the app to translate. */
export const NOTE_ATTRIBUTE = 'data-note';
/** These two mark coloured and highlighted text. Their value is a `Colour`. */
export const COLOUR_ATTRIBUTE = 'data-colour';
export const HIGHLIGHT_ATTRIBUTE = 'data-highlight';

export const STUDY_PAGE_SIZE = 100;
export const MAX_SEARCH_LENGTH = 200;
export const MAX_NOTE_LENGTH = 5000;
export const MAX_REASON_LENGTH = 1000;
/** An administrator's comment on an essay, or explanation of a key. */
export const MAX_COMMENT_LENGTH = 5000;
export const ESSAYS_A_PAGE = 20;
export const MAX_PRACTICE_COUNT = 200;
export const MAX_DUE_QUEUE = 200;
/** Of courses, of sections and of quizzes, each. */
export const MAX_SCOPE_PARTS = 500;
export const QUESTION_STATUSES = ['wrong', 'flagged', 'noted', 'unpractised'] as const;
export const MAX_REVIEWS_AT_ONCE = 100;
/** With fewer answers than this, a share would tell what one classmate picked. */
export const MIN_CLASS_SIZE = 5;

export const MAX_ANNOUNCEMENT_TITLE = 120;
/** With its title, it fits one Telegram message. */
export const MAX_ANNOUNCEMENT_TEXT = 3000;
export const MIN_PASSWORD_LENGTH = 8;
export const PEOPLE_PAGE_SIZE = 50;
export const MAX_CLASS_LIST_BYTES = 5 * 2 ** 20;
