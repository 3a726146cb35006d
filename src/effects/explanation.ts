import { fromPromise } from 'xstate';
import { explanationCalls, type ExplanationRequest } from '../api/explanations';
import { explanationMachine } from '../machines/explanation.machine';
import { language } from '../messages';
import type { Tools } from './tools';

export function provideExplanation(
  tools: Tools,
  question: Pick<ExplanationRequest, 'attemptId' | 'questionId'>,
) {
  return explanationMachine.provide({
    actors: {
      streamExplanation: fromPromise(({ input: { answer, onText }, signal }) =>
        explanationCalls(tools.api.http).streamExplanation(
          { ...question, answer, language },
          signal,
          onText,
        ),
      ),
    },
  });
}
