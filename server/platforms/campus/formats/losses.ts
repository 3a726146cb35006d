import type { Loss, Note, Outside } from '#contract/course-text';
import { notesIn } from '../../../html/notes';
import { isPlain, sanitise } from '../../../html/sanitise';
import { MAX_RECORDING_BYTES } from '../limits';

const NO_FILE = `its file is missing, damaged, not for students, or embedded and over ${MAX_RECORDING_BYTES / 2 ** 20} MB`;

const LOSSES: Record<Loss, string> = {
  'lost-picture': 'A picture in it cannot be shown',
  'lost-drawing': 'A drawing in it cannot be shown, since it holds HTML or needs another file',
  'lost-formula': 'A MathML formula in it cannot be shown',
  'lost-audio': `Audio in it cannot be played: ${NO_FILE}`,
  'lost-video': `A video in it cannot be played: ${NO_FILE}`,
  'lost-subtitles': 'The subtitles of a recording in it cannot be shown',
  'lost-file': `A link in it cannot be opened: ${NO_FILE}`,
  'lost-embed': 'Embedded content in it cannot be shown',
  'raw-formula': 'A TeX formula in it cannot be typeset, and is shown as it was typed',
  'merged-colours': 'Two shades of one colour in it are shown alike',
  'changed-labels': 'A list in it has labels that cannot be shown, and is numbered instead',
};

const OUTSIDE: Record<Outside, string> = {
  'outside-picture': 'A picture',
  'outside-audio': 'Audio',
  'outside-video': 'A video',
  'outside-embed': 'Embedded content',
};

/** Tells an author what students will be told: what is lost, and what they get only a link to. */
export function describeLosses(texts: string[]): Record<'problems' | 'notes', string[]> {
  const found = new Set(texts.flatMap((html) => (isPlain(html) ? [] : notesIn(sanitise(html)))));
  const among = (table: Partial<Record<Note, string>>) =>
    [...found].flatMap((note) => table[note] ?? []);
  return {
    problems: among(LOSSES).map((loss) => `${loss}. Students see a note saying so.`),
    notes: among(OUTSIDE).map((kind) => `${kind} from another site is shown as a link to it.`),
  };
}

/** All the HTML in a question, whose fields say by their names that they hold some. */
export function htmlIn(value: unknown, isHtml = false, found: string[] = []): string[] {
  if (typeof value === 'string' && isHtml) found.push(value);
  if (typeof value !== 'object' || value === null) return found;
  for (const [name, inner] of Object.entries(value)) {
    if (name !== 'idStemHtml') htmlIn(inner, isHtml || /html$/i.test(name), found);
  }
  return found;
}
