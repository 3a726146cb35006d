import {
  GraduationCap,
  Inbox,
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
import { Button, LinkButton } from '../common/button';
import { Logo } from '../common/logo';

const classes = slotsOf('navBar');

const named = (label: string) =>
  ({
    'aria-label': label,
    title: label,
    variant: 'ghost',
    tone: 'neutral',
    size: 'largeIcon',
    className: classes.button,
  }) as const;

interface NavBarProps {
  avatar: ReactNode;
  languageSwitch?: ReactNode;
  currentPath: string;
  isDark: boolean;
  hasAnnouncements: boolean;
  hasInbox: boolean;
  onToggleTheme: () => void;
  onLogOut: () => void;
  onHide: () => void;
}

/** At the bottom of a window up to 640 px wide, and at the side of a wider one. */
export function NavBar(props: NavBarProps) {
  const { avatar, currentPath, isDark, hasAnnouncements, hasInbox } = props;
  const words = messages.nav;
  const link = (to: string, label: string, icon: ReactNode) => (
    <LinkButton
      {...named(label)}
      to={to}
      aria-current={`${currentPath}/`.startsWith(`${to}/`) ? 'page' : undefined}
    >
      {icon}
    </LinkButton>
  );

  return (
    <nav className={classes.root} aria-label={words.label}>
      {link(paths.home, messages.home, <Logo />)}
      {link(paths.study, words.study, <GraduationCap aria-hidden />)}
      {hasAnnouncements &&
        link(paths.announcements, words.announcements, <Megaphone aria-hidden />)}
      {hasInbox && link(paths.inbox, words.inbox, <Inbox aria-hidden />)}
      <div className={classes.spacer} />
      {props.languageSwitch}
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
      {avatar}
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
