import { queryOptions } from '@tanstack/react-query';
import type {
  AnswerUpdate,
  Attempt,
  AttemptSummary,
  SavedAnswer,
  StartRequest,
} from '#contract/attempts';
import type { Reaction, ReactionProfile } from '#contract/reactions';
import { holdAttempt, keepNewerAnswers, type HeldAttempt } from '../domain/attempt';
import { Failure } from '../domain/failure';
import type { Http } from './http';

export function attemptCalls(http: Http) {
  const held = async (reply: Promise<Attempt>) => holdAttempt(await reply, Date.now());

  return {
    attemptsQuery: (quiz: string) =>
      queryOptions({
        queryKey: ['attempts', { quiz }],
        queryFn: ({ signal }) =>
          http.get<AttemptSummary[]>('/attempts', { query: { quiz }, signal }),
        staleTime: 0,
      }),

    attemptQuery: (id: string) =>
      queryOptions({
        queryKey: ['attempts', id],
        async queryFn({ signal, client, queryKey }) {
          const fetched = await held(http.get(`/attempts/${encodeURIComponent(id)}`, { signal }));
          return keepNewerAnswers(client.getQueryData<HeldAttempt>(queryKey), fetched);
        },
        // Short, so that answers given elsewhere show up on coming back to the tab.
        staleTime: 5000,
      }),

    startAttempt: (body: StartRequest) => held(http.post('/attempts/start', { body })),
    retryMistakes: (body: StartRequest) => held(http.post('/attempts/automate', { body })),
    finishAttempt: (id: string, answers: AnswerUpdate[]) =>
      held(http.post(`/attempts/finish/${encodeURIComponent(id)}`, { body: { answers } })),

    async updateAnswer(id: string, body: AnswerUpdate): Promise<SavedAnswer> {
      const path = `/attempts/update/${encodeURIComponent(id)}`;
      const saved = await http.post<Partial<SavedAnswer> | null>(path, { body });
      // A carrier's sign-in page can answer 200 too, and must not pass for a confirmation.
      if (typeof saved?.revision !== 'number') throw new Failure('parsing');
      return { slot: body.slot, revision: saved.revision };
    },

    createReactions: (question: string, interaction: Reaction) =>
      http.post<ReactionProfile>('/interactions', { query: { question, interaction } }),
    toggleReaction: (profileId: string, interaction: Reaction) =>
      http.post<ReactionProfile>(`/interactions/${encodeURIComponent(profileId)}`, {
        query: { interaction },
      }),
  };
}
