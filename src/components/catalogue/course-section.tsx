import { Lock } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { CourseModule, Section } from '#contract/catalogue';
import { SKELETONS } from '../../domain/constants';
import { sectionAnchor } from '../../domain/standing';
import { messages } from '../../messages';
import { classOf, slotsOf } from '../../theme/classes';
import { LoadingRegion, Skeleton } from '../common/loading-region';
import { Description } from '../course/description';
import { plainText } from '../rich-text/rich-text';

const classes = slotsOf('courseSection');

const hasOwnSummary = ({ displayName, displaySummary }: Section) =>
  displaySummary !== '' && plainText(displaySummary) !== displayName;

/** One that is not available still has that to say. */
export const isEmptySection = (section: Section) =>
  section.available && section.modules.length === 0 && !hasOwnSummary(section);

interface CourseSectionProps {
  section: Section;
  renderModule: (module: CourseModule) => ReactNode;
}

export function CourseSection({ section, renderModule }: CourseSectionProps) {
  const { displayName, displaySummary, available, modules } = section;
  const headingId = useId();
  const isNested = section.parent !== null;
  const Heading = isNested ? 'h3' : 'h2';

  return (
    <section
      id={sectionAnchor(section._id)}
      tabIndex={-1}
      className={classes.section}
      aria-labelledby={headingId}
      data-nested={isNested}
      data-available={available}
    >
      <div className={classes.stack}>
        <div className={classes.titleRow}>
          <Heading
            id={headingId}
            className={classOf('heading')}
            data-size={isNested ? 'sm' : 'md'}
            dir="auto"
          >
            {displayName}
          </Heading>
          {!available && <NotAvailableBadge />}
        </div>
        {hasOwnSummary(section) && (
          <Description html={displaySummary} className={slotsOf('text').note} />
        )}
      </div>
      {modules.length > 0 && (
        <ul className={classes.stack}>
          {modules.map((module) => (
            <li key={module._id}>{renderModule(module)}</li>
          ))}
        </ul>
      )}
      {isEmptySection(section) && (
        <p className={slotsOf('text').note}>{messages.course.noModules}</p>
      )}
    </section>
  );
}

export function NotAvailableBadge() {
  return (
    <span className={`${classOf('badge')} ${classes.badge}`}>
      <Lock aria-hidden />
      {messages.course.notAvailable}
    </span>
  );
}

export function CourseSectionsSkeleton() {
  return (
    <LoadingRegion count={SKELETONS.sections}>
      <div className={classes.skeleton}>
        <Skeleton height="1.5rem" width="40%" />
        {['65%', '45%'].map((width) => (
          <div key={width} className={slotsOf('loading').row}>
            <Skeleton block height="2.5rem" width="2.5rem" />
            <Skeleton height="1rem" width={width} />
          </div>
        ))}
      </div>
    </LoadingRegion>
  );
}
