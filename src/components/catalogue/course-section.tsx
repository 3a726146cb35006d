import { Badge, Box, Flex, Heading, Skeleton, Stack, Text } from '@chakra-ui/react';
import { Lock } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { CourseModule, Section } from '#contract/catalogue';
import { SKELETONS } from '../../domain/constants';
import { messages } from '../../messages';
import { LoadingRegion } from '../common/loading-region';
import { Panel } from '../common/panel';
import { plainText, RichText } from '../rich-text/rich-text';

interface CourseSectionProps {
  section: Section;
  renderModule: (module: CourseModule) => ReactNode;
}

export function CourseSection({ section, renderModule }: CourseSectionProps) {
  const { displayName, displaySummary, available, modules } = section;
  const headingId = useId();
  const isNested = section.parent !== null;
  const hasSummary = displaySummary !== '' && plainText(displaySummary) !== displayName;
  const dimmed = {
    bg: 'transparent',
    color: 'fg.muted',
    borderStyle: 'dashed',
    borderColor: 'neutral.muted',
  };

  return (
    <Panel
      as="section"
      aria-labelledby={headingId}
      display="grid"
      gridTemplateColumns="minmax(0, 1fr)"
      gap="3"
      density={isNested ? 'tight' : 'roomy'}
      boxShadow={available && !isNested ? undefined : 'none'}
      {...(!available && dimmed)}
    >
      <Stack gap="1">
        <Flex align="center" justify="space-between" gap="2" wrap="wrap">
          <Heading
            id={headingId}
            as={isNested ? 'h3' : 'h2'}
            size={isNested ? 'sm' : 'md'}
            dir="auto"
          >
            {displayName}
          </Heading>
          {!available && <NotAvailableBadge />}
        </Flex>
        {hasSummary && (
          <Box color="fg.muted" fontSize="sm">
            <RichText html={displaySummary} />
          </Box>
        )}
      </Stack>
      {modules.length > 0 && (
        <Stack as="ul" gap="1">
          {modules.map((module) => (
            <li key={module._id}>{renderModule(module)}</li>
          ))}
        </Stack>
      )}
      {modules.length === 0 && available && !hasSummary && (
        <Text color="fg.muted" fontSize="sm">
          {messages.course.noModules}
        </Text>
      )}
    </Panel>
  );
}

export function NotAvailableBadge() {
  return (
    <Badge flexShrink={0}>
      <Lock aria-hidden />
      {messages.course.notAvailable}
    </Badge>
  );
}

export function CourseSectionsSkeleton() {
  return (
    <LoadingRegion count={SKELETONS.sections}>
      <Panel display="grid" gap="4">
        <Skeleton height="6" width="40%" />
        {['65%', '45%'].map((width) => (
          <Flex key={width} align="center" gap="3">
            <Skeleton boxSize="10" borderRadius="md" />
            <Skeleton height="4" width={width} />
          </Flex>
        ))}
      </Panel>
    </LoadingRegion>
  );
}
