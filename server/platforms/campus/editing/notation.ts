import { PICTURE_ATTRIBUTE } from '#contract/constants';
import type { QuestionFields } from '#contract/content';
import type { PaperQuestion, QuestionFormat } from '../formats/format';
import type { QuestionDraft } from '../questions/question';

/** Where a question's own text starts and ends in its file. */
export type Span = [number, number];

/** Gives the address of a picture, and its bytes if the question has to carry them. */
export type PlacePicture = (ref: string) => {
  address: string;
  carried?: { name: string; bytes: Buffer };
};

/** What a question keeps through a mend, since its form does not show it. */
export type Kept = Partial<QuestionDraft>;

/** A format that questions can be written in. */
export interface Notation {
  format: QuestionFormat;
  extension: string;
  /** One for each entry that was read from this text. */
  findSpans(text: string, entries: PaperQuestion[]): Span[];
  writeQuestion(fields: QuestionFields, kept: Kept, place: PlacePicture): string;
  writeFile(questions: string[]): string;
}

const PICTURE_REF = new RegExp(`(<img\\b[^<>]*\\s)${PICTURE_ATTRIBUTE}="([^"]*)"`, 'gi');

export function withAddresses(html: string, addressOf: (ref: string) => string): string {
  return html.replace(
    PICTURE_REF,
    (_, start: string, ref: string) => `${start}src="${addressOf(ref)}"`,
  );
}

export function percent(credit: number): string {
  return (credit * 100).toFixed(5).replace(/\.?0+$/, '');
}

/** The offset of each line, by its number. */
export function lineStarts(text: string): number[] {
  return [0, 0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
}
