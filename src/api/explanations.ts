import type { ExplanationEvent, Language } from '#contract/explanations';
import type { Answer } from '#contract/questions';
import { Failure } from '../domain/failure';
import { parseJson, type Http } from './http';

export interface ExplanationRequest {
  questionId: string;
  attemptId: string;
  language: Language;
  /** To have explained why this answer is wrong. */
  answer?: Answer;
}

const DATA_FIELD = 'data:';

/** Apart from `Api`, so that it does not load with the login page. */
export function explanationCalls(http: Http) {
  return {
    /** Hands over the text as it is written. Fails unless the server said that it is complete. */
    async streamExplanation(
      { questionId, attemptId, language, answer }: ExplanationRequest,
      signal: AbortSignal,
      onText: (text: string) => void,
    ): Promise<void> {
      const call = {
        params: { id: questionId },
        query: { attempt: attemptId, language, answer },
        headers: { accept: 'text/event-stream' },
        signal,
      };
      const decoder = new TextDecoder();
      const endings: ExplanationEvent[] = [];
      let unfinishedLine = '';

      await http.stream('GET', '/ask/explanation/:id', call, (chunk) => {
        const lines = (unfinishedLine + decoder.decode(chunk, { stream: true })).split('\n');
        unfinishedLine = lines.pop() ?? '';
        for (const line of lines.filter((text) => text.startsWith(DATA_FIELD))) {
          const event = parseJson(line.slice(DATA_FIELD.length)) as ExplanationEvent;
          if (event.type === 'text') onText(event.text);
          else endings.push(event);
        }
      });

      const [ending] = endings;
      if (ending?.type === 'error') throw new Failure('unexpected', ending.error);
      if (!ending) throw new Failure('network');
    },
  };
}
