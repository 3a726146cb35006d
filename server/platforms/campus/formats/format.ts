import type { Problem } from '../problems';
import type { QuestionDraft } from '../questions/question';

export interface Reading {
  questions: QuestionDraft[];
  problems: Omit<Problem, 'file'>[];
  notes?: Omit<Problem, 'file'>[];
}

/** The files that a question carries with it, in base64, by path. */
export type EmbeddedFiles = Map<string, string>;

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
