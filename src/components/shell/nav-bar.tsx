import {
  CalendarDays,
  GraduationCap,
  LogOut,
  Megaphone,
  Menu,
  Moon,
  PanelBottomClose,
  PanelLeftClose,
  Sun,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { Button, LinkButton } from '../common/button';
import { Logo } from '../common/logo';

const classes = slotsOf('navBar');

const named = (label: string) =>
  ({
    'aria-label': label,
    title: label,
    variant: 'ghost',
    tone: 'neutral',
    size: 'icon',
    className: classes.button,
  }) as const;

interface NavBarProps {
  avatar: ReactNode;
  /** The address of the link to mark as current, if any. */
  current?: string;
  isDark: boolean;
  hasAnnouncements: boolean;
  onToggleTheme: () => void;
  onLogOut: () => void;
  onHide: () => void;
}

/** At the bottom of a window up to 640 px wide, and at the side of a wider one. */
export function NavBar(props: NavBarProps) {
  const { avatar, current, isDark, hasAnnouncements } = props;
  const words = messages.nav;
  const linkTo = (to: string) =>
    ({ to, 'aria-current': to === current ? 'page' : undefined }) as const;
  const destination = (to: string, label: string, icon: ReactNode) => (
    <AppLink {...linkTo(to)} className={classes.destination}>
      <span className={classes.pill}>{icon}</span>
      {label}
    </AppLink>
  );

  return (
    <nav className={classes.root} aria-label={words.label}>
      {destination(paths.home, messages.home, <Logo size="2rem" />)}
      {destination(paths.agenda, words.agenda, <CalendarDays size={21} aria-hidden />)}
      {destination(paths.study, words.study, <GraduationCap size={22} aria-hidden />)}
      <div className={classes.divider} />
      {hasAnnouncements && (
        <LinkButton {...named(words.announcements)} {...linkTo(paths.announcements)}>
          <Megaphone aria-hidden />
        </LinkButton>
      )}
      <Button {...named(isDark ? words.toLight : words.toDark)} onClick={props.onToggleTheme}>
        {isDark ? <Sun aria-hidden /> : <Moon aria-hidden />}
      </Button>
      <Button {...named(words.logOut)} onClick={props.onLogOut}>
        <LogOut aria-hidden />
      </Button>
      <Button {...named(words.hide)} onClick={props.onHide}>
        <PanelBottomClose className={classes.atBottom} aria-hidden />
        <PanelLeftClose className={classes.atSide} aria-hidden />
      </Button>
      <LinkButton {...named(words.profile)} {...linkTo(paths.profile)} className={classes.profile}>
        {avatar}
      </LinkButton>
    </nav>
  );
}

/** What is left of the bar while it is hidden. */
export function ShowNavBarButton({ onClick }: { onClick: () => void }) {
  return (
    <Button
      {...named(messages.nav.show)}
      variant="outline"
      className={classes.show}
      onClick={onClick}
    >
      <Menu aria-hidden />
    </Button>
  );
}
