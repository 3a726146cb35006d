const MB = 1024 * 1024;

export const MAX_QUESTION_FILE_BYTES = 5 * MB;
/** Larger, since it carries its pictures. */
export const MAX_XML_FILE_BYTES = 50 * MB;
export const MAX_DOCUMENT_BYTES = 50 * MB;
/** The XML inside a .docx or .xlsx file. */
export const MAX_UNPACKED_BYTES = 30 * MB;
/** A table counts one for each cell. */
export const MAX_PAPER_LINES = 50_000;
export const MAX_PAPER_CHARACTERS = 5 * MB;
export const MAX_COLUMNS = 256;
export const MAX_SHEETS = 50;
export const MAX_PICTURE_BYTES = 5 * MB;
/** For any other file that is kept in the store. */
export const MAX_RECORDING_BYTES = 20 * MB;
export const MAX_SETTINGS_BYTES = MB / 4;
export const MAX_FOLDER_DEPTH = 12;
export const MAX_XML_DEPTH = 20;
export const MAX_HTML_DEPTH = 200;
/** The time that Markdown takes grows with the square of the signs in one paragraph. */
export const MAX_MARKDOWN_SIGNS = 1000;
export const MAX_MARKDOWN_LINES = 3000;

export { MAX_CLASS_LIST_BYTES } from '#contract/constants';
export const MAX_CLASS_LIST_ROWS = 20_000;

/** As many as one submit can carry. */
export const MAX_QUESTIONS = 1000;
export const MAX_QUESTION_LENGTH = 100_000;
/** One for each letter that labels a choice. */
export const MAX_CHOICES = 26;
export const MAX_ANSWERS = 100;
