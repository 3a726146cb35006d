import { isSameAnswer } from '#contract/answers';
import type { AnswerUpdate, Conflict } from '#contract/attempts';
import { AppError } from '../../errors';
import type { PlatformQuestion } from '../../platforms/platform';
import type { Revision } from '../../store/revisions';

type Judgement = 'fresh' | 'redundant' | 'stale';

export function isRepeat({ update, writeId }: AnswerUpdate, stored: Revision): boolean {
  return writeId === stored.writeId && isSameAnswer(update, stored.answer);
}

export function judgeUpdate(update: AnswerUpdate, stored: Revision | undefined): Judgement {
  if (!stored) return 'fresh';
  if (isRepeat(update, stored)) return 'redundant';
  if (update.revision === undefined || update.revision === stored.revision) return 'fresh';
  return isSameAnswer(update.update, stored.answer) ? 'redundant' : 'stale';
}

export function refuseStaleUpdates(updates: AnswerUpdate[], stored: Map<number, Revision>): void {
  const conflicts: Conflict[] = updates.flatMap((update) => {
    const current = stored.get(update.slot);
    return current && judgeUpdate(update, current) === 'stale' ? [current] : [];
  });
  if (conflicts.length > 0) throw new AppError('stale_answer', { params: { conflicts } });
}

/** New revisions for answers that changed behind the portal's back, as on Moodle's own page. */
export function reviseChanged(
  questions: PlatformQuestion[],
  stored: Map<number, Revision>,
): Revision[] {
  return questions.flatMap(({ slot, answer }) => {
    const known = stored.get(slot);
    if (!answer || isSameAnswer(answer, known?.answer ?? null)) return [];
    return [{ slot, answer, revision: (known?.revision ?? 0) + 1, writeId: null }];
  });
}
