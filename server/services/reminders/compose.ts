import type { NoticeContent } from '#contract/notices';
import type { ThreadSummary } from '#contract/reading';
import type { AgendaItem } from '#contract/week';
import { notices as ar } from '#messages/ar/notices';
import { notices as en } from '#messages/en/notices';
import { HOUR_MS, MINUTE_MS } from '../../durations';
import { botWords } from '../../messengers/words';
import type { Locale } from '../../store/locales';

const MAX_NAME = 100;
const MAX_NOTICE_TEXT = 3000;

const PATHS = {
  quiz: '/quizzes',
  assignment: '/assignments',
  forum: '/forums',
  book: '/books',
  page: '/pages',
  course: '/courses',
  thread: '/threads',
  attempt: '/attempts',
};

export type Composer = ReturnType<typeof createComposer>;

/** Each reminder as a paragraph of plain text, which ends with its place in Rounds. */
export function createComposer({ language, timeZone }: Locale, origin: string) {
  const words = botWords[language];
  const linkTo = (type: keyof typeof PATHS, id: string) =>
    `${origin}${PATHS[type]}/${encodeURIComponent(id)}`;
  const lines = (...all: (string | null)[]) => all.filter(Boolean).join('\n');

  return {
    deadline({ kind, name, courseName, at, target }: AgendaItem): string {
      const left = at - Date.now();
      const relative = new Intl.RelativeTimeFormat(words.locale);
      // Rounded down, so that nobody counts on time that they do not have.
      const soon =
        left < HOUR_MS
          ? relative.format(Math.floor(left / MINUTE_MS), 'minute')
          : relative.format(Math.floor(left / HOUR_MS), 'hour');
      const when = new Date(at).toLocaleString(words.locale, {
        timeZone,
        weekday: 'long',
        hour: 'numeric',
        minute: '2-digit',
      });
      return lines(
        words[kind === 'closes' ? 'closes' : 'due'](cut(name), soon),
        [courseName && cut(courseName), when].filter(Boolean).join(' · '),
        target ? linkTo(target.type, target.id) : `${origin}/agenda`,
      );
    },

    announcement: ({ _id, courseName, title, excerpt }: ThreadSummary) =>
      lines(words.announcement(cut(courseName), cut(title)), excerpt, linkTo('thread', _id)),

    notice(content: NoticeContent): string {
      const { title, text } = { en, ar }[language].describe(content);
      const place = 'quizName' in content ? content.quizName : content.courseName;
      return lines(
        `📣 ${title}`,
        place && cut(place),
        cut(text, MAX_NOTICE_TEXT),
        'attempt' in content ? linkTo('attempt', content.attempt) : `${origin}/news`,
      );
    },

    study: (count: number) => lines(words.study(count), `${origin}/study`),
    signInAgain: () => lines(words.signInAgain, `${origin}/login`),
  };
}

function cut(text: string, limit = MAX_NAME): string {
  return text.length <= limit ? text : `${text.slice(0, limit).replace(/\p{Cs}$/u, '')}…`;
}
