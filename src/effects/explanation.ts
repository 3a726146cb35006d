import { fromPromise } from 'xstate';
import { explanationCalls, type ExplanationRequest } from '../api/explanations';
import { explanationMachine } from '../machines/explanation.machine';
import { failureNotice, type Tools } from './tools';

export function provideExplanation(tools: Tools, request: ExplanationRequest) {
  return explanationMachine.provide({
    actors: {
      streamExplanation: fromPromise(({ input, signal }) =>
        explanationCalls(tools.api.http).streamExplanation(request, signal, input.onText),
      ),
    },
    actions: { notifyFailure: failureNotice(tools, 'explanation') },
  });
}
