import type { HighlightChange, Highlights, NoteReceipt } from '#contract/annotations';
import type { Attempt } from '#contract/attempts';
import { withChange } from '#contract/highlights';
import { CASE_SUFFIX } from '#contract/mock-rules';
import { searchableText } from '#contract/search';
import { AppError } from '../../errors';
import { findSeenAttempts } from '../../store/seen';
import type { Store } from '../../store/store';
import {
  changeAnnotations,
  highlightsIn,
  lockAnnotations,
  readAnnotations,
} from '../../store/study/annotations';
import { readNotes, writeNote } from '../../store/study/notes';
import type { Caller } from '../sessions';

/** A student's own notes and highlights. They hold no key, so any question once sent may have them. */
export function createAnnotations(store: Store) {
  async function keyOf({ userId }: Caller, questionId: string) {
    const isCase = questionId.endsWith(CASE_SUFFIX);
    const sentId = isCase ? questionId.slice(0, -CASE_SUFFIX.length) : questionId;
    const seen = await findSeenAttempts(store, userId, sentId);
    if (seen.length === 0) throw new AppError('not_found');
    return { user_id: userId, question_id: questionId };
  }

  return {
    /** With no revision, it replaces whatever is there. */
    async saveNote(caller: Caller, id: string, typed: string, from?: number): Promise<NoteReceipt> {
      const key = await keyOf(caller, id);
      const text = typed.replaceAll('\0', '').trim();
      return store.transaction().execute(async (db) => {
        const { note_revision: revision } = await lockAnnotations(db, key);
        const stored = (await readNotes(db, caller.userId, [id])).get(id) ?? '';
        if (stored === text) return { isSaved: true, note: { text, revision } };
        if (from !== undefined && from !== revision) {
          return { isSaved: false, note: { text: stored, revision } };
        }
        await writeNote(db, { ...key, note: text, search_text: searchableText(text) });
        await changeAnnotations(db, key, { note_revision: revision + 1 });
        return { isSaved: true, note: { text, revision: revision + 1 } };
      });
    },

    async changeHighlights(caller: Caller, id: string, change: HighlightChange) {
      const key = await keyOf(caller, id);
      return store.transaction().execute(async (db): Promise<Highlights> => {
        const was = highlightsIn(await lockAnnotations(db, key));
        const [words, revision] = [withChange(was.words, change), was.revision + 1];
        await changeAnnotations(db, key, {
          highlights: JSON.stringify(words),
          highlights_revision: revision,
        });
        return { words, revision };
      });
    },
  };
}

/** Highlights travel with their questions, so a page that has none asks for nothing more. */
export async function withHighlights<Sent extends Attempt>(store: Store, attempt: Sent) {
  const ids = attempt.data.map(({ question }) => question._id);
  const annotations = await readAnnotations(store, attempt.user, ids);
  if (annotations.size === 0) return attempt;
  const data = attempt.data.map((entry) => {
    const highlights = annotations.get(entry.question._id)?.highlights;
    return highlights ? { ...entry, question: { ...entry.question, highlights } } : entry;
  });
  return { ...attempt, data } as Sent;
}
