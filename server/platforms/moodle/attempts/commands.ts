import { z } from 'zod';
import { isBlank } from '#contract/answers';
import type { Answer } from '#contract/questions';
import { AppError } from '../../../errors';
import type { SlotOrder } from '../../platform';
import { fieldsFor, type Slot } from '../questions/read-question';
import { Withdrawn } from '../site/dispatcher';
import { isRefusal } from '../site/refusals';
import { isOpen, OUT_OF_SEQUENCE, preflight } from './history';
import { aboutQuiz, type AttemptParts, type AttemptReader } from './reading';
import type { AttemptRef } from './records';
import type { AttemptWriter } from './writing';

/** What Moodle's own page sends for each button. The sequence number makes a repeat fail. */
function commandFields(slot: Slot, { action, answer }: SlotOrder) {
  const { prefix, sequence, retryFields } = slot;
  const field = (name: string, value = '1') => ({ name: prefix + name, value });
  const check = field(':sequencecheck', String(sequence));
  if (action === 'redo') {
    return [check, { name: `redoslot${/(\d+)_$/.exec(prefix)?.[1] ?? ''}`, value: '1' }];
  }
  if (action === 'tryAgain') {
    const kept = Object.entries(retryFields ?? {}).map(([name, value]) => field(name, value));
    return [check, ...kept, field('-tryagain')];
  }
  if (!answer) throw new AppError('slot_changed');
  return [...fieldsFor(slot, asShown(slot, answer)), field('-submit')];
}

/** An order that has not been touched is never saved, but a Check is of the order on screen. */
function asShown({ question }: Slot, answer: Answer): Answer {
  const isUntouched = question.type === 'ordering' && isBlank(answer);
  return isUntouched ? { ...answer, ordered: question.choices.map(({ _id }) => _id) } : answer;
}

/** Each is sent once. Unlike a save, one that collides is not read afresh and sent again. */
export function createCommands(
  { client, records, history }: AttemptParts,
  reader: AttemptReader,
  writer: AttemptWriter,
) {
  async function act(ref: AttemptRef, order: SlotOrder) {
    const target = await writer.recall(ref, [order.slot]);
    const [slot] = target.slots;
    const isTaken = slot && (await writer.post(target, commandFields(slot, order)));
    if (!isTaken) throw new AppError('slot_changed');
    // Moodle's reply to a write says nothing of the question.
    return reader.readSlot(ref, order.slot, order.action === 'check');
  }

  async function turnPage(ref: AttemptRef, from: number): Promise<void> {
    const { account, attemptId, quizId } = ref;
    const attempt = await history.find(ref);
    if (!isOpen(attempt)) throw aboutQuiz('attempt_closed', quizId);
    // Around the deadline, asking Moodle could end the attempt.
    const isTooLate = () => attempt.state === 'overdue' || history.isClosing(attempt);
    const preflightdata = preflight((await records.readOpen(ref)).password);
    const params = { attemptid: attemptId, page: from + 1, preflightdata };
    try {
      await client.call(account, 'mod_quiz_view_attempt', params, z.unknown(), isTooLate);
    } catch (error) {
      if (error instanceof Withdrawn) throw aboutQuiz('attempt_overdue', quizId);
      // Moodle's own page has gone further already.
      if (!isRefusal(error, OUT_OF_SEQUENCE)) await reader.explainRefusal(ref, error);
    }
  }

  return { act, turnPage };
}
