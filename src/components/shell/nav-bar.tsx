import { Box, Flex, IconButton, type IconButtonProps } from '@chakra-ui/react';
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
import { NAV_BAR_SIZE } from '../../theme/tokens';
import { AppLink } from '../common/app-link';
import { Logo } from '../common/logo';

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
    <NavButton label={label} asChild>
      <AppLink to={to} aria-current={`${currentPath}/`.startsWith(`${to}/`) ? 'page' : undefined}>
        {icon}
      </AppLink>
    </NavButton>
  );

  return (
    <Flex
      as="nav"
      aria-label={words.label}
      position="fixed"
      zIndex="nav"
      insetInlineStart={0}
      bottom={0}
      direction={{ base: 'row', sm: 'column' }}
      align="center"
      gap={{ sm: '2' }}
      width={{ base: 'full', sm: NAV_BAR_SIZE.side }}
      height={{ base: NAV_BAR_SIZE.bottom, sm: 'full' }}
      paddingInline={{ base: '2', sm: 0 }}
      paddingBlock={{ sm: '4' }}
      overflowY={{ sm: 'auto' }}
      bg="bg.panel"
      borderTopWidth={{ base: '1px', sm: 0 }}
      borderInlineEndWidth={{ sm: '1px' }}
    >
      {link(paths.home, messages.home, <Logo />)}
      {link(paths.study, words.study, <GraduationCap aria-hidden />)}
      {hasAnnouncements &&
        link(paths.announcements, words.announcements, <Megaphone aria-hidden />)}
      {hasInbox && link(paths.inbox, words.inbox, <Inbox aria-hidden />)}
      <Box flex="1" />
      {props.languageSwitch}
      <NavButton label={isDark ? words.toLight : words.toDark} onClick={props.onToggleTheme}>
        {isDark ? <Sun aria-hidden /> : <Moon aria-hidden />}
      </NavButton>
      <NavButton label={words.logOut} onClick={props.onLogOut}>
        <LogOut aria-hidden />
      </NavButton>
      <NavButton label={words.hide} onClick={props.onHide}>
        <Box asChild hideFrom="sm">
          <PanelBottomClose aria-hidden />
        </Box>
        <Box asChild hideBelow="sm">
          <PanelLeftClose aria-hidden />
        </Box>
      </NavButton>
      {avatar}
    </Flex>
  );
}

/** What is left of the bar while it is hidden. */
export function ShowNavBarButton({ onClick }: { onClick: () => void }) {
  return (
    <NavButton
      label={messages.nav.show}
      variant="outline"
      minWidth="touch"
      position="fixed"
      zIndex="nav"
      bottom="3"
      insetInlineStart="3"
      borderRadius="full"
      boxShadow="float"
      onClick={onClick}
    >
      <Menu aria-hidden />
    </NavButton>
  );
}

function NavButton({ label, ...props }: IconButtonProps & { label: string }) {
  return (
    <IconButton
      aria-label={label}
      title={label}
      variant="ghost"
      colorPalette="neutral"
      padding={0}
      // Nine of them must fit a 320 px phone.
      flex={{ base: '0 1 2.75rem', sm: 'none' }}
      minWidth={{ base: '8', sm: 'touch' }}
      _currentPage={{ bg: 'primary.subtle', color: 'primary.fg' }}
      {...props}
    />
  );
}
