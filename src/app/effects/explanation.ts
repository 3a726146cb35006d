import { fromPromise } from 'xstate';
import type { ExplanationRequest } from '../../api/explanations';
import { explanationMachine } from '../../machines/explanation.machine';
import { messages } from '../../messages';
import { errorNotice, type Tools } from './tools';

export function provideExplanation(tools: Tools, request: ExplanationRequest) {
  return explanationMachine.provide({
    actors: {
      streamExplanation: fromPromise(({ input, signal }) =>
        tools.api.streamExplanation(request, signal, input.onText),
      ),
    },
    actions: { notifyFailure: errorNotice(tools, messages.errors.explanation) },
  });
}
