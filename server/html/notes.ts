import { NOTE_ATTRIBUTE } from '#contract/constants';
import type { Loss, Note } from '#contract/course-text';
import { createElement, createText, type Element } from './tree';

/** For Anki, the explainer and any app that does not know the note. The app has its own words. */
export const NOTES: Record<Note, string> = {
  'lost-picture': '[A picture belongs here, but cannot be shown.]',
  'lost-drawing': '[A drawing belongs here, but cannot be shown.]',
  'lost-formula': '[A formula belongs here, but cannot be shown.]',
  'lost-audio': '[Audio belongs here, but cannot be played.]',
  'lost-video': '[A video belongs here, but cannot be played.]',
  'lost-subtitles': '[Its subtitles cannot be shown.]',
  'lost-file': '[An attached file belongs here, but cannot be opened.]',
  'lost-embed': '[Embedded content belongs here, but cannot be shown.]',
  'raw-formula': '[This formula could not be typeset, so it is shown as it was typed.]',
  'merged-colours': '[Some colours that differ in the original look alike here.]',
  'changed-labels': '[This list is labelled differently in the original.]',
  'outside-picture': 'Open the picture on another site',
  'outside-audio': 'Listen on another site',
  'outside-video': 'Watch the video on another site',
  'outside-embed': 'Open the embedded content on another site',
  audio: '[Audio belongs here. Update Rounds to play it.]',
  video: '[A video belongs here. Update Rounds to play it.]',
  file: 'Open the file',
};

export function createNote(note: Note, tag: string, attributes = {}): Element {
  return createElement(tag, { ...attributes, [NOTE_ATTRIBUTE]: note }, [createText(NOTES[note])]);
}

export function sayLost(loss: Loss) {
  return [createText(' '), createNote(loss, 'em')];
}

const NOTE = new RegExp(`<\\w+ [^<>]*${NOTE_ATTRIBUTE}="([\\w-]+)"`, 'g');

/** The notes in some sanitised HTML. */
export function notesIn(html: string): Note[] {
  return [...html.matchAll(NOTE)].map(([, note]) => note as Note);
}
