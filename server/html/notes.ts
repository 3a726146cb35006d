import { NOTE_ATTRIBUTE } from '#contract/constants';
import type { Loss, Note } from '#contract/course-text';
import { courseText } from '#messages/en/course-text';
import { createElement, createText, type Element } from './tree';

/** For Anki, the explainer and any app that does not know the note. */
const WORDS: Record<Note, string> = {
  ...courseText.notes,
  audio: 'Audio belongs here. Update Rounds to play it.',
  video: 'A video belongs here. Update Rounds to play it.',
};

/** A whole sentence is bracketed, to set it apart from the author's. The rest label links. */
export function wordsOf(note: Note): string {
  return WORDS[note].replace(/^.*\.$/, '[$&]');
}

export function createNote(note: Note, tag: string, attributes = {}): Element {
  return createElement(tag, { ...attributes, [NOTE_ATTRIBUTE]: note }, [createText(wordsOf(note))]);
}

export function sayLost(loss: Loss) {
  return [createText(' '), createNote(loss, 'em')];
}

const NOTE = new RegExp(`<\\w+ [^<>]*${NOTE_ATTRIBUTE}="([\\w-]+)"`, 'g');

/** The notes in some sanitised HTML. */
export function notesIn(html: string): Note[] {
  return [...html.matchAll(NOTE)].map(([, note]) => note as Note);
}
