import type { HighlightChange, Highlights, Note, NoteReceipt } from '#contract/annotations';
import { withChange } from '#contract/highlights';

export interface UnsentNote {
  text: string;
  /** The revision that the student began from. */
  from: number;
  /** What went out with no reply yet. It goes again first, or its arrival would read as a conflict. */
  sent?: string;
  /** Another device got there first. Nothing is sent until the student has chosen. */
  theirs?: Note;
  isRefused?: boolean;
}

/** What a device knows of one question's note and highlights, beyond what the question says. */
export interface Annotations {
  /** As the server last confirmed them. A stored copy of the question may be older. */
  note?: Note;
  highlights?: Highlights;
  unsentNote?: UnsentNote;
  unsentHighlights?: HighlightChange;
}

export type Write = { questionId: string } & ({ note: Note } | { change: HighlightChange });
export type NoteChoice = 'mine' | 'theirs' | 'both';

export const hasUnsent = (kept: Annotations) => Boolean(kept.unsentNote ?? kept.unsentHighlights);

function newer<Value extends { revision: number }>(fetched: Value, confirmed?: Value): Value {
  return confirmed && confirmed.revision >= fetched.revision ? confirmed : fetched;
}

export function shownNote(fetched: Note, { note, unsentNote }: Annotations = {}): Note {
  return unsentNote ? { text: unsentNote.text, revision: unsentNote.from } : newer(fetched, note);
}

export function shownHighlights(fetched: Highlights | undefined, kept: Annotations = {}): string[] {
  const { words } = newer(fetched ?? { words: [], revision: 0 }, kept.highlights);
  return kept.unsentHighlights ? withChange(words, kept.unsentHighlights) : words;
}

export function withTyped(kept: Annotations, { text, revision }: Note): Annotations {
  return { ...kept, unsentNote: { from: revision, ...kept.unsentNote, text, isRefused: false } };
}

export function withHighlighted(kept: Annotations, { add, remove }: HighlightChange): Annotations {
  const earlier = kept.unsentHighlights ?? { add: [], remove: [] };
  const unsentHighlights = {
    add: withChange(earlier.add, { add, remove }),
    remove: withChange(earlier.remove, { add: remove, remove: add }),
  };
  return { ...kept, unsentHighlights };
}

export const bothNotes = (mine: string, theirs: string) => `${theirs}\n\n${mine}`.trim();

export function withChoice(kept: Annotations, choice: NoteChoice): Annotations {
  const { text: mine = '', theirs } = kept.unsentNote ?? {};
  if (!theirs) return kept;
  if (choice === 'theirs') return { ...kept, unsentNote: undefined };
  const text = choice === 'both' ? bothNotes(mine, theirs.text) : mine;
  return { ...kept, unsentNote: { text, from: theirs.revision } };
}

export function nextWrite(all: Record<string, Annotations>): Write | undefined {
  for (const [questionId, { unsentNote: unsent, unsentHighlights }] of Object.entries(all)) {
    if (unsent && !unsent.theirs && !unsent.isRefused) {
      return { questionId, note: { text: unsent.sent ?? unsent.text, revision: unsent.from } };
    }
    if (unsentHighlights) return { questionId, change: unsentHighlights };
  }
  return undefined;
}

export function withSent(kept: Annotations, write: Write): Annotations {
  if (!kept.unsentNote || !('note' in write)) return kept;
  return { ...kept, unsentNote: { ...kept.unsentNote, sent: write.note.text } };
}

/** Whatever the student did while the write was on its way is still unsent. */
export function withReply(kept: Annotations, write: Write, reply: NoteReceipt | Highlights) {
  return 'note' in write
    ? withNoteReceipt(kept, write.note.text, reply as NoteReceipt)
    : { ...without(kept, write.change), highlights: reply as Highlights };
}

function withNoteReceipt(kept: Annotations, sent: string, receipt: NoteReceipt): Annotations {
  const { isSaved, note } = receipt;
  // Another tab has had its own reply.
  if (kept.unsentNote?.sent !== sent) return kept;
  const { text, from } = kept.unsentNote;
  if (!isSaved) return { ...kept, note, unsentNote: { text, from, theirs: note } };
  // As typed: the server's trimming would take the space from under the student's fingers.
  const saved = { text: sent, revision: note.revision };
  const unsentNote = text === sent ? undefined : { text, from: note.revision };
  return { ...kept, note: saved, unsentNote };
}

function without(kept: Annotations, sent: HighlightChange): Annotations {
  const left = (side: keyof HighlightChange) =>
    withChange(kept.unsentHighlights?.[side] ?? [], { add: [], remove: sent[side] });
  const [add, remove] = [left('add'), left('remove')];
  const isAnyLeft = add.length + remove.length > 0;
  return { ...kept, unsentHighlights: isAnyLeft ? { add, remove } : undefined };
}

/** A refused note stays for the student to copy or try again. Refused highlights go. */
export function withRefusal(kept: Annotations, write: Write): Annotations {
  if ('change' in write) return without(kept, write.change);
  const { unsentNote } = kept;
  return { ...kept, unsentNote: unsentNote && { ...unsentNote, sent: undefined, isRefused: true } };
}
