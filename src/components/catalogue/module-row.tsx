import {
  Check,
  ChevronRight,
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
import { slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { Button } from '../common/button';
import { Name } from '../common/name';
import { RichText } from '../rich-text/rich-text';
import { NotAvailableBadge } from './course-section';

const icons: Record<CourseModule['type'], LucideIcon> = {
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
};

const classes = slotsOf('moduleRow');

export interface ModuleRowProps {
  type: CourseModule['type'];
  name: string;
  /** Shown under the name, in place of the type's name. */
  detail?: string;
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

  const below = (descriptionHtml || children) && (
    <div className={classes.below}>
      {descriptionHtml && <RichText html={descriptionHtml} className={classes.description} />}
      {children}
    </div>
  );

  return (
    <div>
      <div className={classes.row} data-opens={opens} data-available={available}>
        <span className={available && type === 'quiz' ? classes.quizTile : classes.tile}>
          <Icon aria-hidden />
        </span>
        <div className={classes.words}>
          <div className={classes.name}>{opens ? <Opener {...props} /> : <Name>{name}</Name>}</div>
          <div className={classes.detail}>
            {props.detail ?? messages.course.moduleTypes[type]}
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
        {opens && !actions && <Hint className={classes.hint} size={18} aria-hidden />}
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
