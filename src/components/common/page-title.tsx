import { Box, Flex, Heading, Link, Skeleton, Stack } from '@chakra-ui/react';
import { ArrowLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { AppLink } from './app-link';
import { LoadingRegion } from './loading-region';

export interface BackLink {
  label: string;
  to: string;
}

interface PageTitleProps {
  /** Also the title of the browser's tab. */
  title: string;
  description?: ReactNode;
  /** The way back, outermost first. */
  backLinks?: BackLink[];
}

export function PageTitle({ title, description, backLinks = [] }: PageTitleProps) {
  return (
    <Stack as="header" gap="2">
      <title>{messages.pageTitle(title)}</title>
      {backLinks.length > 0 && <Breadcrumb links={backLinks} />}
      <Heading as="h1" size="xl">
        <bdi>{title}</bdi>
      </Heading>
      {description && (
        <Box color="fg.muted" maxWidth="reading">
          {description}
        </Box>
      )}
    </Stack>
  );
}

function Breadcrumb({ links }: { links: BackLink[] }) {
  return (
    <nav aria-label={messages.breadcrumb}>
      <Flex as="ol" wrap="wrap" columnGap="1.5" color="fg.muted" fontSize="sm">
        {links.map(({ label, to }, index) => (
          <Flex as="li" key={to} align="center" gap="1.5">
            {index > 0 && <ChevronRight size={14} aria-hidden />}
            <Link asChild minHeight="9" fontWeight="medium">
              <AppLink to={to}>
                {links.length === 1 && <ArrowLeft size={16} aria-hidden />}
                <bdi>{label}</bdi>
              </AppLink>
            </Link>
          </Flex>
        ))}
      </Flex>
    </nav>
  );
}

export function PageTitleSkeleton() {
  return (
    <LoadingRegion>
      <Stack gap="4" paddingBlock="2.5">
        <Skeleton height="4" width="10rem" />
        <Skeleton height="9" width="min(20rem, 80%)" />
        <Skeleton height="4" width="min(32rem, 100%)" />
      </Stack>
    </LoadingRegion>
  );
}
