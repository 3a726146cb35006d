import type { Agenda, AgendaItem, AgendaQuery, Home, View } from '#contract/week';
import { DAY_MS } from '../../durations';
import { AppError, hasCode } from '../../errors';
import { sanitise, webLink } from '../../html/sanitise';
import type { PlatformWeek } from '../../platforms/platform';
import type { Store } from '../../store/store';
import { findQuizzesLeftOpen } from '../../store/week';
import type { Caller } from '../sessions';
import { createCourseProgress } from './courses';
import { createReading } from './reading';

const DEADLINES_AHEAD_MS = 30 * DAY_MS;
const AGENDA_BACK_MS = 7 * DAY_MS;
const AGENDA_MS = 56 * DAY_MS;
const MAX_AGENDA_DAYS = 190;
const HOME_ANNOUNCEMENTS = 10;
const MAX_LIKELY_QUIZZES = 10;

/** These concern the student or the site as a whole, and the app has its own way with each. */
const FOR_ALL_PARTS = [
  'session_ended',
  'maintenance',
  'password_change_required',
  'policy_not_accepted',
] as const;

export function createWeekService(
  store: Store,
  platform: PlatformWeek,
  logError: (error: unknown) => void,
) {
  const courses = createCourseProgress(store, platform);
  const reading = createReading(store, platform);

  function partOf<Item>(outcome: PromiseSettledResult<Item[]>) {
    if (outcome.status === 'fulfilled') return { items: outcome.value, error: null };
    const reason: unknown = outcome.reason;
    if (hasCode(reason, ...FOR_ALL_PARTS)) throw reason;
    logError(reason);
    const error = reason instanceof AppError ? reason : new AppError('internal_error');
    return { items: null, error: error.toBody() };
  }

  return {
    ...courses,
    ...reading,

    async home(caller: Caller): Promise<Home> {
      const { account, userId } = caller;
      const likely = await findQuizzesLeftOpen(store, userId, MAX_LIKELY_QUIZZES);
      const period = { from: Date.now(), to: Date.now() + DEADLINES_AHEAD_MS };
      const ending = ({ deadline }: { deadline: number | null }) => deadline ?? Number.MAX_VALUE;
      // Begun together, so that they share their requests.
      const outcomes = await Promise.allSettled([
        platform
          .listOpenAttempts(account, likely)
          .then((all) =>
            all.toSorted((a, b) => ending(a) - ending(b) || b.startedAt - a.startedAt),
          ),
        platform.listDeadlines(account, period).then(presentAgenda),
        reading.listNews(caller).then((all) => all.slice(0, HOME_ANNOUNCEMENTS)),
        platform.listMyCourses(account),
      ]);
      const [attempts, deadlines, announcements, own] = outcomes;
      // With nothing to show, the device's copy is better than four errors.
      if (attempts.status === 'rejected' && outcomes.every(({ status }) => status === 'rejected')) {
        throw attempts.reason;
      }
      return {
        attempts: partOf(attempts),
        deadlines: partOf(deadlines),
        announcements: partOf(announcements),
        courses: partOf(own),
      };
    },

    async agenda({ account }: Caller, query: AgendaQuery): Promise<Agenda> {
      const { from = query.to === undefined ? Date.now() - AGENDA_BACK_MS : query.to - AGENDA_MS } =
        query;
      const { to = from + AGENDA_MS } = query;
      if (to < from || to - from > MAX_AGENDA_DAYS * DAY_MS) {
        const userMessage = `to: expected a time within ${MAX_AGENDA_DAYS} days after from.`;
        throw new AppError('invalid_request', { userMessage });
      }
      return { from, to, items: presentAgenda(await platform.listAgenda(account, { from, to })) };
    },

    async reportView(caller: Caller, view: View): Promise<void> {
      if (view.type === 'course') await courses.noteVisit(caller, view.id);
      if (view.type === 'thread') await reading.noteRead(caller, view.id);
      await platform.reportView(caller.account, view);
    },
  };
}

function presentAgenda(items: AgendaItem[]): AgendaItem[] {
  return items
    .map((item) => ({ ...item, displayText: sanitise(item.displayText), link: webLink(item.link) }))
    .sort((a, b) => a.at - b.at || a.name.localeCompare(b.name));
}
