import { FILE_ATTRIBUTE, NOTE_ATTRIBUTE } from '#contract/constants';
import { language } from '../../messages';
import { courseTextWords } from '../../messages/course-text';

/** Puts the server's notes in the student's language. One that this app does not know stays English. */
export function translateNotes(root: HTMLElement): void {
  const notes = new Map(Object.entries(courseTextWords().notes));
  for (const note of root.querySelectorAll<HTMLElement>(`[${NOTE_ATTRIBUTE}]`)) {
    const words = notes.get(note.getAttribute(NOTE_ATTRIBUTE) ?? '');
    if (words) Object.assign(note, { textContent: words, lang: language, dir: 'auto' });
  }
}

export interface PlayerPlace {
  place: Element;
  kind: 'audio' | 'video';
  file: string;
}

/** Finds the notes that hold a player's place, and clears their words. */
export function findPlayers(root: HTMLElement): PlayerPlace[] {
  return [...root.querySelectorAll(`span[${FILE_ATTRIBUTE}]`)].map((place) => {
    if (place.firstChild instanceof Text) place.firstChild.remove();
    const kind = place.getAttribute(NOTE_ATTRIBUTE) === 'video' ? 'video' : 'audio';
    return { place, kind, file: place.getAttribute(FILE_ATTRIBUTE) ?? '' };
  });
}
