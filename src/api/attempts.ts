import { queryOptions } from '@tanstack/react-query';
import type {
  AnswerUpdate,
  Attempt,
  AttemptSummary,
  FinishRequest,
  SavedAnswer,
  StartRequest,
} from '#contract/attempts';
import { AttemptState } from '#contract/constants';
import type { Reaction, ReactionProfile } from '#contract/reactions';
import { holdAttempt, keepNewerAnswers, questionsToCome, withAnswer } from '../domain/attempt';
import type { ConfirmedAnswer, HeldAttempt } from '../domain/attempt';
import { Failure } from '../domain/failure';
import type { Http } from './http';

/** Short, so that answers given elsewhere show up on coming back to the tab. */
const FRESH_MS = 5000;
const PARTIAL_RETRY_MS = 3000;

/** A copy of a review that closes would get round the quiz's rule. */
function mayBeKept(attempt: HeldAttempt): boolean {
  if (attempt.state === AttemptState.finished) return attempt.reviewIsLasting === true;
  return questionsToCome(attempt) === 0;
}

export function attemptCalls(http: Http) {
  /** For each attempt on its way here, the saves that have been confirmed since it was asked for. */
  const overtaking = new Set<ConfirmedAnswer[]>();

  async function held(reply: Promise<Attempt>): Promise<HeldAttempt> {
    const saves: ConfirmedAnswer[] = [];
    overtaking.add(saves);
    const attempt = holdAttempt(await reply.finally(() => overtaking.delete(saves)), Date.now());
    return saves.filter(({ attemptId }) => attemptId === attempt._id).reduce(withAnswer, attempt);
  }

  /** By id, the rest of each attempt whose first page has come ahead. */
  const arriving = new Map<string, Promise<HeldAttempt>>();

  function fetchAttempt(id: string, signal: AbortSignal): Promise<HeldAttempt> {
    const ask = () => held(http.get(`/attempts/${encodeURIComponent(id)}`, { signal }));
    const rest = arriving.get(id);
    arriving.delete(id);
    return rest?.catch(ask) ?? ask();
  }

  /** Resolves with the first page if that comes ahead. The attempt's query then takes the rest. */
  function startAttempt(body: StartRequest): Promise<HeldAttempt> {
    return new Promise((resolve, reject) => {
      let last: Attempt | undefined;
      const ended = http.lines('POST', '/attempts/start', { body }, (line) => {
        last = line as Attempt;
        const { _id } = last;
        if (questionsToCome(last) === 0) return;
        arriving.set(_id, whole);
        const expire = () => setTimeout(() => arriving.delete(_id), FRESH_MS);
        whole.then(expire, expire);
        resolve(holdAttempt(last, Date.now()));
      });
      const whole = held(
        ended.then(() => {
          if (!last || questionsToCome(last) > 0) throw new Failure('parsing');
          return last;
        }),
      );
      whole.then(resolve, reject);
    });
  }

  return {
    /** So that a slow reply cannot bring back the answer that this one replaced. */
    noteConfirmed: (confirmed: ConfirmedAnswer) =>
      overtaking.forEach((saves) => saves.push(confirmed)),

    attemptsQuery: (quiz: string) =>
      queryOptions({
        queryKey: ['attempts', { quiz }],
        queryFn: ({ signal }) =>
          http.get<AttemptSummary[]>('/attempts', { query: { quiz }, signal }),
        staleTime: 0,
        meta: { keepOffline: true },
      }),

    attemptQuery: (id: string) =>
      queryOptions({
        queryKey: ['attempts', id],
        async queryFn({ signal, client, queryKey }) {
          const fetched = await fetchAttempt(id, signal);
          return keepNewerAnswers(client.getQueryData<HeldAttempt>(queryKey), fetched);
        },
        staleTime: ({ state }) => (questionsToCome(state.data) > 0 ? 0 : FRESH_MS),
        refetchInterval: ({ state }) => questionsToCome(state.data) > 0 && PARTIAL_RETRY_MS,
        meta: { keepOffline: mayBeKept },
      }),

    startAttempt,
    retryMistakes: (body: StartRequest) => held(http.post('/attempts/automate', { body })),
    finishAttempt: (id: string, body: FinishRequest) =>
      held(http.post(`/attempts/finish/${encodeURIComponent(id)}`, { body })),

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
