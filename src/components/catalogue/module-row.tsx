import { Box, chakra, Flex, Text } from '@chakra-ui/react';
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
import { focusRing } from '../../theme/styles';
import { AppLink } from '../common/app-link';
import { IconTile } from '../common/icon-tile';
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
    actions,
    children,
  } = props;
  const Icon = icons[type];
  const opens = available && Boolean(to ?? href ?? onOpen);
  const Hint = href ? ExternalLink : ChevronRight;

  return (
    <div>
      <Flex
        position="relative"
        align="center"
        gap="3"
        padding="2"
        marginInline="-2"
        borderRadius="md"
        transition="background-color {durations.quick}"
        _hover={opens ? { bg: 'bg.muted' } : undefined}
        css={{ '&:has([data-opener]:focus-visible)': focusRing }}
      >
        <IconTile colorPalette={available && type === 'quiz' ? 'primary' : 'neutral'}>
          <Icon aria-hidden />
        </IconTile>
        <Box flex="1" minWidth={0}>
          <Box
            fontWeight="medium"
            css={{ '& *': { overflowWrap: 'anywhere' } }}
            color={available ? undefined : 'fg.muted'}
          >
            {opens ? <Opener {...props} /> : <bdi>{name}</bdi>}
          </Box>
          <Flex align="center" columnGap="2.5" wrap="wrap" fontSize="xs" color="fg.muted">
            {props.detail ?? messages.course.moduleTypes[type]}
            {viewed && (
              <Text
                as="span"
                display="inline-flex"
                alignItems="center"
                gap="0.5"
                color="primary.fg"
              >
                <Check size={13} aria-hidden />
                {messages.course.viewed}
              </Text>
            )}
          </Flex>
        </Box>
        {!available && <NotAvailableBadge />}
        {available && actions && <Flex position="relative">{actions}</Flex>}
        {opens && !actions && (
          <Box color="fg.muted" paddingInline="3">
            <Hint size={18} aria-hidden />
          </Box>
        )}
      </Flex>
      <Box paddingInlineStart={{ base: '3', sm: '3.25rem' }} _empty={{ display: 'none' }}>
        {descriptionHtml && (
          <Box fontSize="sm" color="fg.muted" paddingBottom="2">
            <RichText html={descriptionHtml} />
          </Box>
        )}
        {children}
      </Box>
    </div>
  );
}

function Opener({ name, to, href, onOpen }: ModuleRowProps) {
  const label = <bdi>{name}</bdi>;
  return (
    <chakra.span
      asChild
      data-opener
      textAlign="start"
      cursor="pointer"
      outline="none"
      _after={{ content: '""', position: 'absolute', inset: 0 }}
      onClick={onOpen}
    >
      {to ? (
        <AppLink to={to}>{label}</AppLink>
      ) : href ? (
        <a
          href={href}
          target="_blank"
          rel="noopener noreferrer"
          aria-label={`${name} ${messages.newTab}`}
        >
          {label}
        </a>
      ) : (
        <button type="button">{label}</button>
      )}
    </chakra.span>
  );
}
