import { isSameAnswer } from '#contract/answers';
import type { Attempt, PageTurn, SlotCommand, SlotNews } from '#contract/attempts';
import { AppError, hasCode } from '../../errors';
import type { PlatformAttempt, PlatformAttempts } from '../../platforms/platform';
import { claimStep, releaseStep } from '../../store/steps';
import type { Store } from '../../store/store';
import type { Caller } from '../sessions';
import { keyOf, requireOpen, urgently, type AttemptLedger } from './ledger';
import { refuseStaleUpdates } from './revision-rules';

interface Dependencies {
  store: Store;
  platform: PlatformAttempts;
  ledger: AttemptLedger;
  /** Gives a page that has just been reached any answers that are waiting for it. */
  fillPage: (caller: Caller, attempt: PlatformAttempt) => Promise<PlatformAttempt>;
}

/** What cannot be undone short of a submit: a Check, a Try again, a Redo, and leaving a page. */
export function createCommands({ store, platform, ledger, fillPage }: Dependencies) {
  const { inTurn, reconcile, present } = ledger;

  async function news(caller: Caller, source: PlatformAttempt): Promise<SlotNews> {
    const { data } = await present(caller, source);
    return { data } as SlotNews;
  }

  function readSlot(caller: Caller, id: string, slot: number): Promise<SlotNews> {
    return inTurn(caller, id, async () =>
      news(caller, await urgently(() => platform.readSlot(caller.account, id, slot))),
    );
  }

  function act(caller: Caller, id: string, command: SlotCommand): Promise<SlotNews> {
    const { slot, action, step, revision } = command;
    const key = keyOf(caller, id);
    return inTurn(caller, id, async () => {
      const before = await urgently(() => platform.readSlot(caller.account, id, slot));
      const { revisions, steps } = await reconcile(key, before);
      const question = before.questions.find((one) => one.slot === slot);
      const isAsSeen =
        question?.behaviour?.actions.includes(action) &&
        step === steps.get(slot)?.step &&
        (action !== 'check' || revision === (revisions.get(slot)?.revision ?? 0));
      // The step is used up first, so that no crash can leave a command able to run twice.
      if (!question || !isAsSeen || !(await claimStep(store, key, slot, step))) {
        throw new AppError('slot_changed');
      }
      const order = { slot, action, answer: question.answer };
      const after = await urgently(() => platform.act(caller.account, id, order)).catch(
        async (error: unknown) => {
          // The student completes the answer, and checks again at the step that they know.
          if (hasCode(error, 'invalid_answer')) await releaseStep(store, key, slot, step);
          throw error;
        },
      );
      return news(caller, after);
    });
  }

  /** Only the page that is named is ever left, so a repeat just gives the attempt as it is. */
  function turnPage(caller: Caller, id: string, turn: PageTurn): Promise<Attempt> {
    const { page, answers: updates = [] } = turn;
    const { account } = caller;
    const key = keyOf(caller, id);
    const read = () => urgently(() => platform.getAttempt(account, id));
    return inTurn(caller, id, async () => {
      const current = await read();
      requireOpen(current);
      const { paging, questions } = current;
      if (paging && page < paging.page) return present(caller, current);
      if (paging?.page !== page || page + 1 >= paging.pageCount) {
        throw new AppError('invalid_request', { userMessage: 'There is no such page to turn.' });
      }

      refuseStaleUpdates(updates, (await reconcile(key, current)).revisions);
      const held = new Map(questions.map(({ slot, answer }) => [slot, answer]));
      const answers = updates
        .filter(({ slot, update }) => !isSameAnswer(update, held.get(slot) ?? null))
        .map(({ slot, update }) => ({ slot, answer: update }));
      if (answers.length > 0) {
        await urgently(() => platform.saveAnswers(account, id, answers));
        // This page is never read again, so it is now or never for its revisions.
        await reconcile(key, await read());
      }
      await urgently(() => platform.turnPage(account, id, page));
      return present(caller, await fillPage(caller, await read()));
    });
  }

  return { readSlot, act, turnPage };
}
