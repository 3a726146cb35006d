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
import type { PracticeReview } from '#contract/study';
import {
  mergeAnswers,
  questionsToCome,
  toCachedAttempt,
  type CachedAttempt,
} from '../domain/attempt';
import { Failure } from '../domain/failure';
import type { Http } from './http';

/** Short, so that answers given elsewhere show up on coming back to the tab. */
const FRESH_MS = 5000;
const PARTIAL_RETRY_MS = 3000;

/** A copy of a review that closes would get round the quiz's rule. */
function mayBeKept(attempt: CachedAttempt): boolean {
  if (attempt.state === AttemptState.finished) return attempt.reviewIsLasting === true;
  return questionsToCome(attempt) === 0;
}

async function received(reply: Promise<Attempt>): Promise<CachedAttempt> {
  return toCachedAttempt(await reply, Date.now());
}

export function attemptCalls(http: Http) {
  const readAttempt = (id: string, signal: AbortSignal) =>
    received(http.get(`/attempts/${encodeURIComponent(id)}`, { signal }));

  /** By id, the rest of each attempt whose first page has come ahead. */
  const arriving = new Map<string, Promise<CachedAttempt>>();

  function fetchAttempt(id: string, signal: AbortSignal): Promise<CachedAttempt> {
    const ask = () => readAttempt(id, signal);
    const rest = arriving.get(id);
    arriving.delete(id);
    return rest?.catch(ask) ?? ask();
  }

  /** Resolves with the first page if that comes ahead. The attempt's query then takes the rest. */
  function startAttempt(body: StartRequest): Promise<CachedAttempt> {
    return new Promise((resolve, reject) => {
      let last: Attempt | undefined;
      const ended = http.lines('POST', '/attempts/start', { body }, (line) => {
        last = line as Attempt;
        const { _id } = last;
        if (questionsToCome(last) === 0) return;
        arriving.set(_id, whole);
        const expire = () => setTimeout(() => arriving.delete(_id), FRESH_MS);
        whole.then(expire, expire);
        resolve(toCachedAttempt(last, Date.now()));
      });
      const whole = received(
        ended.then(() => {
          if (!last || questionsToCome(last) > 0) throw new Failure('parsing');
          return last;
        }),
      );
      whole.then(resolve, reject);
    });
  }

  return {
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
        queryFn: ({ signal }) => fetchAttempt(id, signal),
        staleTime: ({ state }) => (questionsToCome(state.data) > 0 ? 0 : FRESH_MS),
        refetchInterval: ({ state }) => questionsToCome(state.data) > 0 && PARTIAL_RETRY_MS,
        meta: { keepOffline: mayBeKept, mergeAnswers },
      }),

    readAttempt,
    startAttempt,
    retryMistakes: (body: StartRequest) => received(http.post('/attempts/automate', { body })),
    finishAttempt: (id: string, body: FinishRequest) =>
      received(http.post(`/attempts/finish/${encodeURIComponent(id)}`, { body })),

    async updateAnswer(id: string, body: AnswerUpdate): Promise<SavedAnswer> {
      const path = `/attempts/update/${encodeURIComponent(id)}`;
      const saved = await http.post<Partial<SavedAnswer> | null>(path, { body });
      // A carrier's sign-in page can answer 200 too, and must not pass for a confirmation.
      if (typeof saved?.revision !== 'number') throw new Failure('parsing');
      return { slot: body.slot, revision: saved.revision };
    },

    /** Not among Study's own calls, since its queue runs from sign-in. */
    async recordReviews(reviews: PracticeReview[]): Promise<void> {
      const call = { body: { reviews } };
      const reply = await http.post<{ received?: number } | null>('/study/reviews', call);
      // A carrier's sign-in page can answer 200 too.
      if (reply?.received !== reviews.length) throw new Failure('parsing');
    },

    createReactions: (question: string, interaction: Reaction) =>
      http.post<ReactionProfile>('/interactions', { query: { question, interaction } }),
    toggleReaction: (profileId: string, interaction: Reaction) =>
      http.post<ReactionProfile>(`/interactions/${encodeURIComponent(profileId)}`, {
        query: { interaction },
      }),
  };
}
