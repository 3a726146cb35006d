import { z } from 'zod';
import { named } from './common';
import { MAX_NOTE_LENGTH } from './constants';
import { post } from './endpoint';
import { MAX_HIGHLIGHTS, MAX_WORD_KEY_LENGTH } from './highlights';

/** Goes up by one with each change. It is 0 before the first. */
const revision = z.number().int().min(0);

const wordKeys = z.array(z.string().min(1).max(MAX_WORD_KEY_LENGTH)).max(MAX_HIGHLIGHTS);

/** The words of a stem that a student has highlighted. "nerve 2" is its second "nerve". */
export const highlights = named('Highlights', { words: wordKeys, revision });
export type Highlights = z.infer<typeof highlights>;

const highlightChange = z.object({ add: wordKeys, remove: wordKeys });
export type HighlightChange = z.infer<typeof highlightChange>;

const note = z.object({ text: z.string().max(MAX_NOTE_LENGTH), revision });
export type Note = z.infer<typeof note>;

/** The note as it now stands. It is another device's if this one was not saved. */
const noteReceipt = z.object({ isSaved: z.boolean(), note });
export type NoteReceipt = z.infer<typeof noteReceipt>;

export const annotationEndpoints = {
  reviseNote: post('student', '/annotations/:id/note', {
    summary: "Set the caller's note on a question, unless it has changed since the revision given",
    body: note,
    response: noteReceipt,
  }),
  changeHighlights: post('student', '/annotations/:id/highlights', {
    summary: "Add words to the caller's highlights in a stem, or remove some; safe to repeat",
    body: highlightChange,
    response: highlights,
  }),
};
