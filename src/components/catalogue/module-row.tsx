import {
  BookOpen,
  Check,
  ChevronRight,
  ClipboardPen,
  ExternalLink,
  FileText,
  Folder,
  Layers,
  Link2,
  ListChecks,
  MessageCircle,
  MessagesSquare,
  NotebookText,
  Puzzle,
  StickyNote,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { CourseModule } from '#contract/catalogue';
import { messages } from '../../messages';
import { standingWords } from '../../messages/standing';
import { slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { Button } from '../common/button';
import { Name } from '../common/name';
import { Description } from '../course/description';
import { NotAvailableBadge } from './course-section';

export type RowType = CourseModule['type'] | NonNullable<CourseModule['opensAs']>;

const icons: Record<RowType, LucideIcon> = {
  quiz: ListChecks,
  resource: FileText,
  url: Link2,
  forum: MessagesSquare,
  chat: MessageCircle,
  label: StickyNote,
  page: NotebookText,
  folder: Folder,
  subsection: Layers,
  other: Puzzle,
  book: BookOpen,
  assignment: ClipboardPen,
};

const classes = slotsOf('moduleRow');

export interface ModuleRowProps {
  type: RowType;
  name: string;
  /** Shown under the name, in place of the type's name. */
  detail?: string;
  /** Follows the type's name. */
  note?: string;
  descriptionHtml?: string;
  available?: boolean;
  viewed?: boolean;
  /** A page of the app. */
  to?: string;
  /** A page of another site. */
  href?: string;
  /** With neither link, this makes the row a button. */
  onOpen?: () => void;
  /** Where the student stands: facts under the name, and a mark of completion at the row's end. */
  standing?: { facts: ReactNode; mark: ReactNode };
  /** Buttons at the end of the row. */
  actions?: ReactNode;
  /** Shown below the row, in line with its name. */
  children?: ReactNode;
}

/** One module of a course. Its name's link or button stretches over the whole row. */
export function ModuleRow(props: ModuleRowProps) {
  const {
    type,
    name,
    descriptionHtml,
    available = true,
    viewed,
    to,
    href,
    onOpen,
    standing,
    actions,
    children,
  } = props;
  const Icon = icons[type];
  const opens = available && Boolean(to ?? href ?? onOpen);
  const Hint = href ? ExternalLink : ChevronRight;
  const isWork = type === 'quiz' || type === 'assignment';
  const kind = { ...messages.course.moduleTypes, ...standingWords().types }[type];
  // A phone has no room for both, but leaving Rounds is always worth a sign.
  const hasHint = opens && !actions && (Boolean(href) || !standing?.mark);

  const below = (descriptionHtml || children) && (
    <div className={classes.below}>
      {descriptionHtml && <Description html={descriptionHtml} className={classes.description} />}
      {children}
    </div>
  );

  return (
    <div>
      <div className={classes.row} data-opens={opens} data-available={available}>
        <span className={available && isWork ? classes.workTile : classes.tile}>
          <Icon aria-hidden />
        </span>
        <div className={classes.words}>
          <div className={classes.name}>{opens ? <Opener {...props} /> : <Name>{name}</Name>}</div>
          <div className={classes.detail}>
            {props.detail ?? (props.note ? `${kind} · ${props.note}` : kind)}
            {viewed && (
              <span className={classes.viewed}>
                <Check size={13} aria-hidden />
                {messages.course.viewed}
              </span>
            )}
          </div>
          {standing?.facts}
        </div>
        {!available && <NotAvailableBadge />}
        {available && actions && <div className={classes.actions}>{actions}</div>}
        {hasHint && <Hint className={classes.hint} size={18} aria-hidden />}
        {standing?.mark}
      </div>
      {below}
    </div>
  );
}

function Opener({ name, to, href, onOpen }: ModuleRowProps) {
  const opener = { className: classes.opener, 'data-opener': '', onClick: onOpen };
  const label = <Name>{name}</Name>;
  if (to)
    return (
      <AppLink {...opener} to={to}>
        {label}
      </AppLink>
    );
  if (!href)
    return (
      <Button {...opener} unstyled>
        {label}
      </Button>
    );
  return (
    <a
      {...opener}
      href={href}
      target="_blank"
      rel="noopener noreferrer"
      aria-label={`${name} ${messages.newTab}`}
    >
      {label}
    </a>
  );
}
