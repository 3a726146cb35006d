import { Badge, Flex, Skeleton } from '@chakra-ui/react';
import { Lock } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { CourseModule, Section } from '#contract/catalogue';
import { SKELETONS } from '../../domain/constants';
import { messages } from '../../messages';
import { column, row, surface } from '../../theme/styles';
import { classesOf, lookOf } from '../../theme/system';
import { LoadingRegion } from '../common/loading-region';
import { Panel } from '../common/panel';
import { plainText, RichText } from '../rich-text/rich-text';

const classes = classesOf({
  sections: { ...column, gap: '4' },
  section: {
    ...surface,
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: '3',
    padding: { base: '4', sm: '6' },
    '&[data-nested=true]': { padding: '3.5', boxShadow: 'none' },
    '&[data-available=false]': {
      bg: 'transparent',
      color: 'fg.muted',
      borderStyle: 'dashed',
      borderColor: 'neutral.muted',
      boxShadow: 'none',
    },
  },
  stack: { ...column, gap: '1' },
  titleRow: { ...row, justifyContent: 'space-between', flexWrap: 'wrap', gap: '2' },
  h2: lookOf('heading', { size: 'md' }),
  h3: lookOf('heading', { size: 'sm' }),
  quiet: { color: 'fg.muted', fontSize: 'sm' },
});

interface CourseSectionProps {
  section: Section;
  renderModule: (module: CourseModule) => ReactNode;
}

export function CourseSection({ section, renderModule }: CourseSectionProps) {
  const { displayName, displaySummary, available, modules } = section;
  const headingId = useId();
  const isNested = section.parent !== null;
  const hasSummary = displaySummary !== '' && plainText(displaySummary) !== displayName;
  const Heading = isNested ? 'h3' : 'h2';

  return (
    <section
      className={classes.section}
      aria-labelledby={headingId}
      data-nested={isNested}
      data-available={available}
    >
      <div className={classes.stack}>
        <div className={classes.titleRow}>
          <Heading id={headingId} className={classes[Heading]} dir="auto">
            {displayName}
          </Heading>
          {!available && <NotAvailableBadge />}
        </div>
        {hasSummary && <RichText html={displaySummary} className={classes.quiet} />}
      </div>
      {modules.length > 0 && (
        <ul className={classes.stack}>
          {modules.map((module) => (
            <li key={module._id}>{renderModule(module)}</li>
          ))}
        </ul>
      )}
      {modules.length === 0 && available && !hasSummary && (
        <p className={classes.quiet}>{messages.course.noModules}</p>
      )}
    </section>
  );
}

export function CourseSections({ children }: { children: ReactNode }) {
  return <div className={classes.sections}>{children}</div>;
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
