import { text } from 'node:stream/consumers';
import type { ExplainerStatus, TelegramStatus } from '#contract/status';
import { hasCode } from '../../errors';
import type { Explainer } from '../../explainer/explainer';
import { explainerFailure } from '../../explainer/failures';
import type { Messenger } from '../../messengers/messenger';

const TRIAL = { instructions: 'Reply with the one word "ready".', question: 'Are you ready?' };
const TRIAL_MS = 60_000;

/** Whether the outside services work. It tells of their faults, and never of their settings. */
export function createStatusService(messenger?: Messenger, explainer?: Explainer) {
  return {
    async telegram(): Promise<TelegramStatus> {
      if (!messenger?.findFault) {
        return { state: messenger ? 'sample' : 'off', link: null, fault: null };
      }
      const fault = await messenger.findFault();
      return { state: fault ? 'failing' : 'working', link: messenger.link(), fault };
    },

    explainer: (): ExplainerStatus => ({ state: explainer ? 'untried' : 'off', error: null }),

    async tryExplainer(): Promise<ExplainerStatus> {
      if (!explainer) return { state: 'off', error: null };
      const overdue = AbortSignal.timeout(TRIAL_MS);
      try {
        await text(explainer.explain(TRIAL, overdue));
        return { state: 'working', error: null };
      } catch (error) {
        if (!hasCode(error, 'explainer_failed')) throw error;
        const failure = overdue.aborted ? explainerFailure('timeout') : error;
        return { state: 'failing', error: failure.toBody() };
      }
    },
  };
}
