import { Box, Flex, Grid, Heading, Skeleton, Stack } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { SKELETONS } from '../../domain/constants';
import { focusRing } from '../../theme/styles';
import { AppLink } from '../common/app-link';
import { IconTile } from '../common/icon-tile';
import { LoadingRegion } from '../common/loading-region';
import { Name } from '../common/name';
import { Panel } from '../common/panel';
import { RichText } from '../rich-text/rich-text';

const COLUMNS = 'repeat(auto-fill, minmax(min(17rem, 100%), 1fr))';

interface CatalogueCardProps extends Omit<ComponentProps<typeof Panel>, 'title'> {
  icon: LucideIcon;
  title: string;
  descriptionHtml: string;
  /** Without it the card is disabled. */
  to?: string;
  footer?: ReactNode;
}

/** The card of a category or a course. Its title's link stretches over all of it. */
export function CatalogueCard({
  icon: Icon,
  title,
  descriptionHtml,
  to,
  footer,
  ...props
}: CatalogueCardProps) {
  const look = to
    ? { _hover: { borderColor: 'primary.solid' }, '&:has(h2 a:focus-visible)': focusRing }
    : {
        bg: 'transparent',
        borderStyle: 'dashed',
        borderColor: 'neutral.muted',
        boxShadow: 'none',
        color: 'fg.muted',
        cursor: 'not-allowed',
      };
  return (
    <Panel
      position="relative"
      display="flex"
      flexDirection="column"
      gap="3"
      height="full"
      density="snug"
      transition="border-color {durations.toggle}"
      css={look}
      {...props}
    >
      <Flex align="center" gap="3">
        <IconTile colorPalette={to ? 'primary' : 'neutral'}>
          <Icon aria-hidden />
        </IconTile>
        <Heading
          minWidth={0}
          css={{
            '& a': { outline: 'none' },
            '& a::after': { content: '""', position: 'absolute', inset: 0 },
          }}
        >
          {to ? (
            <AppLink to={to}>
              <Name>{title}</Name>
            </AppLink>
          ) : (
            <Name>{title}</Name>
          )}
        </Heading>
      </Flex>
      {descriptionHtml && (
        <Box color="fg.muted" fontSize="sm" lineClamp={4}>
          <RichText html={descriptionHtml} />
        </Box>
      )}
      {footer && (
        <Flex gap="2" wrap="wrap" marginTop="auto">
          {footer}
        </Flex>
      )}
    </Panel>
  );
}

export function CardGrid({ children }: { children: ReactNode }) {
  return (
    <Grid templateColumns={COLUMNS} gap="4">
      {children}
    </Grid>
  );
}

export function CardGridSkeleton({ count = SKELETONS.items }: { count?: number }) {
  return (
    <LoadingRegion count={count} gridTemplateColumns={COLUMNS}>
      <Panel display="grid" gap="4" density="snug">
        <Flex align="center" gap="3">
          <Skeleton boxSize="10" borderRadius="md" />
          <Skeleton height="5" width="50%" />
        </Flex>
        <Stack gap="2">
          <Skeleton height="3.5" />
          <Skeleton height="3.5" width="70%" />
        </Stack>
      </Panel>
    </LoadingRegion>
  );
}
