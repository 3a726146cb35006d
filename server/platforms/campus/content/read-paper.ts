import { aiken } from '../formats/aiken/aiken';
import { decodeText } from '../formats/decode';
import type { PaperProblem, PaperQuestion, Reading } from '../formats/format';
import { findFormat } from '../formats/formats';
import { createPictureLibrary } from './pictures';

export interface Paper extends Pick<Reading, 'title' | 'notes'> {
  /** In order, with those that have a problem. */
  questions: PaperQuestion[];
  /** Those that belong to no one question. */
  problems: PaperProblem[];
  /** By the id that `PICTURE_ATTRIBUTE` or `FILE_ATTRIBUTE` has in the questions' HTML. */
  pictures: Map<string, { mimeType: string; bytes: Buffer }>;
}

/** Reads an upload or pasted text, in any format. Whatever is wrong with it becomes a problem. */
export function readPaper(source: { name: string; bytes: Uint8Array } | { text: string }): Paper {
  const { name, bytes } = 'text' in source ? { name: '', bytes: Buffer.from(source.text) } : source;
  const library = createPictureLibrary(() => undefined);
  const text = decodeText(bytes);
  const format = findFormat(name || 'pasted', () => text) ?? aiken;
  const { title, entries, problems, notes } = format.read(text, (html, files) =>
    library.link(name, html, files),
  );
  const placed = new Set(entries.flatMap((entry) => entry.problems));
  const pictures: Paper['pictures'] = new Map();
  for (const [id, { mimeType, source: bytes }] of library.pictures) {
    if (Buffer.isBuffer(bytes)) pictures.set(id, { mimeType, bytes });
  }
  const ofFile = problems.filter((problem) => !placed.has(problem));
  return { title, questions: entries, problems: ofFile, notes, pictures };
}
