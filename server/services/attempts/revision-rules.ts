import { isSameAnswer } from '#contract/answers';
import type { AnswerUpdate, Conflict } from '#contract/attempts';
import { AppError } from '../../errors';
import type { PlatformQuestion } from '../../platforms/platform';
import type { Revision } from '../../store/revisions';

type Judgement = 'fresh' | 'redundant' | 'stale';

export function isRepeat({ update, writeId }: AnswerUpdate, held: Revision): boolean {
  return writeId === held.writeId && isSameAnswer(update, held.answer);
}

export function judgeUpdate(update: AnswerUpdate, held: Revision | undefined): Judgement {
  if (!held) return 'fresh';
  if (isRepeat(update, held)) return 'redundant';
  if (update.revision === undefined || update.revision === held.revision) return 'fresh';
  return isSameAnswer(update.update, held.answer) ? 'redundant' : 'stale';
}

export function refuseStaleUpdates(updates: AnswerUpdate[], held: Map<number, Revision>): void {
  const conflicts: Conflict[] = updates.flatMap((update) => {
    const current = held.get(update.slot);
    return current && judgeUpdate(update, current) === 'stale' ? [current] : [];
  });
  if (conflicts.length > 0) throw new AppError('stale_answer', { params: { conflicts } });
}

/** New revisions for answers that changed behind the portal's back, as on Moodle's own page. */
export function reviseChanged(
  questions: PlatformQuestion[],
  held: Map<number, Revision>,
): Revision[] {
  return questions.flatMap(({ slot, answer }) => {
    const known = held.get(slot);
    if (!answer || isSameAnswer(answer, known?.answer ?? null)) return [];
    return [{ slot, answer, revision: (known?.revision ?? 0) + 1, writeId: null }];
  });
}
