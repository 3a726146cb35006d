import {
  BookOpen,
  CalendarClock,
  CalendarDays,
  CalendarPlus,
  Check,
  CircleSlash,
  ClipboardPen,
  ExternalLink,
  ListChecks,
  MessagesSquare,
  NotebookText,
  PencilLine,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { Target } from '#contract/standing';
import type { AgendaItem } from '#contract/week';
import { standingOf, WEEK_DAYS, type Standing } from '../../domain/agenda';
import { courseTone } from '../../domain/course-tone';
import { daysFrom } from '../../domain/days';
import { targetPath } from '../../domain/target';
import { messages } from '../../messages';
import { formatTime } from '../../messages/format';
import { formatDay, homeWords } from '../../messages/home';
import { formatWhen } from '../../messages/when';
import { classOf, slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { Name } from '../common/name';
import { RichText } from '../rich-text/rich-text';

const classes = slotsOf('weekRow');

const ICONS: Record<Target['type'], LucideIcon> = {
  quiz: ListChecks,
  assignment: ClipboardPen,
  forum: MessagesSquare,
  book: BookOpen,
  page: NotebookText,
  course: CalendarClock,
};

const LOOKS: Record<Standing, { tone: string; icon: LucideIcon }> = {
  started: { tone: 'primary', icon: PencilLine },
  done: { tone: 'success', icon: Check },
  overdue: { tone: 'warning', icon: TriangleAlert },
  missed: { tone: 'neutral', icon: CircleSlash },
};

interface AgendaListProps {
  items: AgendaItem[];
  now: number;
  /** The start of the day whose heading they are under. Without one, each says how soon it is. */
  day?: number;
}

export function AgendaList({ items, ...props }: AgendaListProps) {
  return (
    <ul className={classes.list}>
      {items.map((item) => (
        <AgendaRow key={item._id} item={item} {...props} />
      ))}
    </ul>
  );
}

function AgendaRow({ item, now, day }: Omit<AgendaListProps, 'items'> & { item: AgendaItem }) {
  const { kind, at, endsAt, course, courseName, target } = item;
  const words = homeWords().agenda;
  // Moodle's page for an event says no more than its row does.
  const link = kind === 'event' ? null : item.link;
  const standing = standingOf(item, now);
  const Icon = kind === 'event' ? CalendarDays : ICONS[target?.type ?? 'course'];
  const tone = course ? courseTone(course) : 'neutral';
  const isOnItsDay = day !== undefined && daysFrom(day, at) === 0;
  const isNear = Math.abs(daysFrom(now, at)) < WEEK_DAYS;
  const end =
    endsAt !== null &&
    (daysFrom(at, endsAt) === 0 ? formatTime(endsAt) : formatDay(endsAt, 'date'));
  return (
    <li className={classes.row} data-tone={tone}>
      <span className={classes.tile} data-tone={tone}>
        <Icon aria-hidden />
      </span>
      <div className={classes.words}>
        <div className={classes.head}>
          <p className={classes.name}>
            <Opener name={item.name} target={target} link={link} />
          </p>
          <time className={classes.time} dateTime={new Date(at).toISOString()}>
            {!isOnItsDay && `${formatDay(at, isNear ? 'weekday' : 'date')} `}
            {formatTime(at)}
          </time>
        </div>
        <p className={classes.detail}>
          <strong>
            {isOnItsDay ? words.kinds[kind] : formatWhen(kind, at, now)}
            {end && ` ${words.until(end)}`}
          </strong>{' '}
          {courseName && (
            <span className={classes.course}>
              <Name>{courseName}</Name>
            </span>
          )}
        </p>
        {item.displayText && (
          <div className={classes.text}>
            <RichText html={item.displayText} />
          </div>
        )}
        <div className={classes.badges}>
          {standing && <Badge {...LOOKS[standing]} text={words.standings[standing]} />}
          {item.isExtended && <Badge tone="primary" icon={CalendarPlus} text={words.extended} />}
          {!target && link && <Badge tone="neutral" icon={ExternalLink} text={words.onMoodle} />}
        </div>
      </div>
    </li>
  );
}

function Opener({ name, target, link }: Pick<AgendaItem, 'name' | 'target' | 'link'>) {
  if (target) {
    return (
      <AppLink to={targetPath(target)} data-opener>
        <Name>{name}</Name>
      </AppLink>
    );
  }
  if (!link) return <Name>{name}</Name>;
  return (
    <a
      href={link}
      target="_blank"
      rel="noopener noreferrer"
      aria-label={`${name} ${messages.newTab}`}
      data-opener
    >
      <Name>{name}</Name>
    </a>
  );
}

function Badge({ tone, icon: Icon, text }: { tone: string; icon: LucideIcon; text: string }) {
  return (
    <span className={classOf('badge')} data-tone={tone}>
      <Icon aria-hidden />
      {text}
    </span>
  );
}
