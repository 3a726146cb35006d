/** What can be wrong with a paper. A page words each in its reader's language, so none is renamed. */
export const PAPER_PROBLEMS = [
  // Of the whole file.
  'too_large',
  'too_many_questions',
  'damaged_file',
  /** A PDF, or Word's or Excel's old format. */
  'unsupported_file',
  'no_questions',
  /** A sheet has no row that heads a question column. */
  'no_headings',
  /** A key that belongs to no question. */
  'stray_key',

  // Of one question, which is left out.
  'no_stem',
  'too_few_choices',
  'empty_choice',
  /** A label is out of order, or a line may or may not be a choice. */
  'unclear_choices',
  /** Some text may belong to the question or the explanation above. */
  'unclear_text',
  'no_key',
  /** The key names no choice, or could name more than one. */
  'unclear_key',
  /** The key is given twice, and the two differ. */
  'conflicting_keys',
  'missing_picture',
  /** Any other fault, such as one in GIFT's or XML's syntax. Only the English message names it. */
  'unreadable',

  /** The question is kept, but something in it cannot be shown as it was written. */
  'changed',
] as const;

export type PaperProblemCode = (typeof PAPER_PROBLEMS)[number];
