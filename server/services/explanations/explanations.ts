import { setTimeout as sleep } from 'node:timers/promises';
import { findMisfit, isMadeOfChoices } from '#contract/answers';
import type { ExplanationQuery } from '#contract/explanations';
import type { Answer } from '#contract/questions';
import { AppError } from '../../errors';
import type { Explainer, Prompt } from '../../explainer/explainer';
import { explainerFailure } from '../../explainer/failures';
import { digest } from '../../security/digest';
import { findExplanation, saveExplanation } from '../../store/explanations';
import type { Locks } from '../../store/locks';
import type { Store } from '../../store/store';
import { tryHold } from '../../store/try-hold';
import type { Disclosure } from '../disclosure/disclosure';
import type { Caller } from '../sessions';
import { reserve, type Outcome, type ReportOutcome } from './allowance';
import { createLiveText, type LiveText } from './live-text';
import { buildPrompt, type ShownQuestion } from './prompt';

const DEFAULT_DAILY_LIMIT = 50;
const MAX_QUESTION_LENGTH = 20_000;
/** How long to wait for another process, which is a little longer than it may take. */
const PATIENCE_MS = 200_000;
const LOOK_AGAIN_MS = 200;

interface Dependencies {
  store: Store;
  disclosure: Disclosure;
  locks: Locks;
  explainer: Explainer | undefined;
  dailyLimit: number | undefined;
}

/** An explanation's pieces. Reading them fails if its generation does. */
export type Pieces = AsyncIterable<string> | Iterable<string>;

export function createExplanationService(dependencies: Dependencies) {
  const { store, locks, disclosure, explainer, dailyLimit = DEFAULT_DAILY_LIMIT } = dependencies;
  const stopping = new AbortController();
  const beingWritten = new Map<string, LiveText>();

  /** Rejects with every refusal that can be known before there is any text. */
  async function ask(caller: Caller, questionId: string, query: ExplanationQuery): Promise<Pieces> {
    if (!explainer) throw new AppError('explainer_off');
    const shown = await disclosure.readLive(caller, questionId, query.attempt);
    if (query.answer) checkExplainable(shown, query.answer);
    const prompt = buildPrompt(shown, query.language, query.answer);
    if (prompt.question.length > MAX_QUESTION_LENGTH) throw explainerFailure('questionTooLong');

    const key = digest(prompt.instructions, prompt.question);
    const existing = await findExisting(key);
    if (existing) return existing;

    // In turn, or a double tap would be refused for what its own first tap had set aside.
    return locks.hold(
      `explanation-request:${digest(caller.userId, key)}`,
      async () => (await findExisting(key)) ?? order(explainer, caller, key, prompt),
      { busy: () => explainerFailure('timeout') },
    );
  }

  async function order(model: Explainer, caller: Caller, key: string, prompt: Prompt) {
    const report = await reserve(store, caller.userId, dailyLimit);
    const begunMeanwhile = beingWritten.get(key);
    if (begunMeanwhile) {
      await report('unneeded');
      return begunMeanwhile;
    }
    return begin(model, key, prompt, report);
  }

  async function findExisting(key: string): Promise<Pieces | undefined> {
    const live = beingWritten.get(key);
    if (live) return live;
    const content = await findExplanation(store, key);
    return content === undefined ? beingWritten.get(key) : [content];
  }

  function begin(model: Explainer, key: string, prompt: Prompt, report: ReportOutcome): LiveText {
    const live = createLiveText(async (write) => {
      let outcome: Outcome = 'failed';
      try {
        await alone(key, async () => {
          const stored = await findExplanation(store, key);
          if (stored === undefined) await generate(model, key, prompt, write);
          else write(stored);
          outcome = stored === undefined ? 'generated' : 'unneeded';
        });
      } finally {
        await report(outcome).finally(() => beingWritten.delete(key));
      }
    });
    beingWritten.set(key, live);
    return live;
  }

  /** Waits until no other process is writing this explanation. */
  async function alone(key: string, work: () => Promise<void>): Promise<void> {
    const giveUpAt = performance.now() + PATIENCE_MS;
    while (!(await tryHold(locks, `explanation:${key}`, work))) {
      if (stopping.signal.aborted) throw explainerFailure('stopping');
      if (performance.now() > giveUpAt) throw explainerFailure('timeout');
      await sleep(LOOK_AGAIN_MS);
    }
  }

  async function generate(
    model: Explainer,
    key: string,
    prompt: Prompt,
    write: (text: string) => void,
  ): Promise<void> {
    let content = '';
    for await (const text of model.explain(prompt, stopping.signal)) {
      content += text;
      write(text);
    }
    // Some models only mark where their thinking ends, which is known too late to hold it back.
    await saveExplanation(store, key, content.replace(/^.*<\/think>\s*(?=\S)/s, ''));
  }

  /** Ends the generations under way, which tells their readers and refunds their askers. */
  async function stop(): Promise<void> {
    stopping.abort();
    await Promise.all([...beingWritten.values()].map(({ ended }) => ended));
  }

  return { ask, stop };
}

function checkExplainable(shown: ShownQuestion, answer: Answer): void {
  const misfit = isMadeOfChoices(answer) ? findMisfit(shown, answer) : 'needs an answer of choices';
  if (misfit) throw new AppError('invalid_answer', { userMessage: `This question ${misfit}.` });
}
