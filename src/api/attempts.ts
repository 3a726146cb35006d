import { queryOptions } from '@tanstack/react-query';
import type {
  AnswerUpdate,
  Attempt,
  FinishRequest,
  PageTurn,
  SavedAnswer,
  SlotCommand,
  SlotNews,
  StartRequest,
} from '#contract/attempts';
import { AttemptState } from '#contract/constants';
import { isMockId } from '#contract/mock-rules';
import type { Reaction } from '#contract/reactions';
import type { PracticeReview } from '#contract/study';
import {
  mergeAnswers,
  questionsToCome,
  toCachedAttempt,
  type CachedAttempt,
} from '../domain/attempt';
import type { ListedAttempt } from '../domain/attempt-rows';
import { MOCK_TIMEOUT_MS } from '../domain/constants';
import { Failure } from '../domain/failure';
import type { Http } from './http';

/** Short, so that answers given elsewhere show up on coming back to the tab. */
const FRESH_MS = 5000;
const PARTIAL_RETRY_MS = 3000;

/** Caching a review that closes, or a page that may be left elsewhere, would get round a rule. */
export function mayBeCached(attempt: CachedAttempt): boolean {
  if (attempt.mock) return attempt.mock.isLasting;
  if (attempt.state === AttemptState.finished) return attempt.reviewIsLasting === true;
  return questionsToCome(attempt) === 0 && !attempt.paging;
}

async function received(reply: Promise<Attempt>): Promise<CachedAttempt> {
  return toCachedAttempt(await reply, Date.now());
}

/** A carrier's sign-in page can answer 200 too, and must not pass for a confirmation. */
async function unverified<Reply>(reply: Promise<Reply | null>): Promise<Partial<Reply>> {
  return (await reply) ?? {};
}

async function slotsIn(reply: Promise<SlotNews>): Promise<SlotNews> {
  const { data } = await unverified(reply);
  if (!Array.isArray(data)) throw new Failure('parsing');
  return { data };
}

const about = (id: string) => ({
  params: { id },
  patienceMs: isMockId(id) ? MOCK_TIMEOUT_MS : undefined,
});

const asWord = (on?: boolean) => (on === undefined ? undefined : on ? 'true' : 'false');

export function attemptCalls(http: Http) {
  const readAttempt = (id: string, signal: AbortSignal) =>
    received(http.get('/attempts/:id', { ...about(id), signal }));

  async function listAttempts(quiz: string, signal: AbortSignal): Promise<ListedAttempt[]> {
    let clockAhead = 0;
    const onReply = ({ headers }: Response) => {
      // A list has no field for the server's clock. The header leaves out the second's fraction.
      clockAhead = Date.parse(headers.get('date') ?? '') + 500 - Date.now() || 0;
    };
    const attempts = await http.get('/attempts', { query: { quiz }, signal, onReply });
    return attempts.map((one) =>
      one.deadline ? { ...one, endsAt: one.deadline - clockAhead } : one,
    );
  }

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
        last = line;
        const { _id } = line;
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
        queryFn: ({ signal }) => listAttempts(quiz, signal),
        staleTime: 0,
        meta: { keepOffline: true },
      }),

    attemptQuery: (id: string) =>
      queryOptions({
        queryKey: ['attempts', id],
        queryFn: ({ signal }) => fetchAttempt(id, signal),
        staleTime: ({ state }) => (questionsToCome(state.data) > 0 ? 0 : FRESH_MS),
        refetchInterval: ({ state }) => questionsToCome(state.data) > 0 && PARTIAL_RETRY_MS,
        meta: { keepOffline: mayBeCached, mergeAnswers },
      }),

    readAttempt,
    startAttempt,
    retryMistakes: (body: StartRequest) => received(http.post('/attempts/automate', { body })),
    finishAttempt: (id: string, body: FinishRequest) =>
      received(http.post('/attempts/finish/:id', { ...about(id), body })),

    turnPage: (id: string, body: PageTurn) =>
      received(http.post('/attempts/next/:id', { params: { id }, body })),
    actOnSlot: (id: string, body: SlotCommand) =>
      slotsIn(http.post('/attempts/act/:id', { params: { id }, body })),
    readSlot: (id: string, slot: number, signal: AbortSignal) =>
      slotsIn(http.get('/attempts/slot/:id', { params: { id }, query: { slot }, signal })),

    async updateAnswer(id: string, body: AnswerUpdate): Promise<SavedAnswer> {
      const { revision } = await unverified(
        http.post('/attempts/update/:id', { params: { id }, body }),
      );
      if (typeof revision !== 'number') throw new Failure('parsing');
      return { slot: body.slot, revision };
    },

    /** Not among Study's own calls, since its queue runs from sign-in. */
    async recordReviews(reviews: PracticeReview[]): Promise<void> {
      const reply = await unverified(http.post('/study/reviews', { body: { reviews } }));
      if (reply.received !== reviews.length) throw new Failure('parsing');
    },

    createReactions: (question: string, interaction: Reaction, on?: boolean) =>
      http.post('/interactions', { query: { question, interaction, on: asWord(on) } }),
    toggleReaction: (id: string, interaction: Reaction, on: boolean) =>
      http.post('/interactions/:id', { params: { id }, query: { interaction, on: asWord(on) } }),
  };
}
