import type { PaperProblemCode } from '#contract/paper-problems';
import type { Problem } from '../problems';
import type { QuestionDraft } from '../questions/question';

export interface PaperProblem extends Omit<Problem, 'file'> {
  code: PaperProblemCode;
}

/** As much as was read of a question, with no key. Its HTML is not sanitised. */
export interface Sketch {
  stemHtml: string;
  choicesHtml: string[];
  generalFeedbackHtml: string;
}

/** A question where its file has it. `line` counts a document's paragraphs and a sheet's rows. */
export type PaperQuestion = { line: number; problems: PaperProblem[] } & (
  { draft: QuestionDraft } | { draft: null; sketch: Sketch }
);

export interface Reading {
  /** Empty if the file gives none. */
  title: string;
  /** In order, with those that are left out. */
  entries: PaperQuestion[];
  /** Those that load. */
  questions: QuestionDraft[];
  /** Those of the entries, and those of the whole file. */
  problems: PaperProblem[];
  notes: Omit<Problem, 'file'>[];
}

/** The files that a question carries with it, in base64, by path. */
export type EmbeddedFiles = Pick<Map<string, string>, 'get'>;

/** Gives a ref to the pictures and files in some HTML. Throws `ContentError` if a picture is missing. */
export type LinkPictures = (html: string, embedded?: EmbeddedFiles) => string;

/** One way of writing questions in a file. */
export interface QuestionFormat {
  /** The file names that are this format whatever they hold. */
  extension?: RegExp;
  maxBytes: number;
  /** Whether a text file with any other name holds this format. */
  recognises(text: string): boolean;
  read(text: string, linkPictures: LinkPictures): Reading;
}
