import type { Problem } from '../problems';
import type { QuestionDraft } from '../questions/question';

export interface Reading {
  questions: QuestionDraft[];
  problems: Omit<Problem, 'file'>[];
}

/** Points the `<img>` tags of some HTML at stored pictures. Throws `ContentError` if one is missing. */
export type LinkPictures = (html: string) => string;

/** One way of writing questions in a file. */
export interface QuestionFormat {
  name: string;
  /** The file names that are this format whatever they hold. */
  extension?: RegExp;
  /** Whether a text file with any other name holds this format. */
  recognises(text: string): boolean;
  /** A format without it is only recognised, so that its keys are never served as a download. */
  read?(text: string, linkPictures: LinkPictures): Reading;
}
