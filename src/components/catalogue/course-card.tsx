import { Portal } from '@ark-ui/react/portal';
import { Tooltip } from '@ark-ui/react/tooltip';
import { BookOpen, Lock } from 'lucide-react';
import type { Course } from '#contract/catalogue';
import { courseTone } from '../../domain/course-tone';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { classOf } from '../../theme/classes';
import { WithDirection } from '../../theme/with-direction';
import { CatalogueCard } from './catalogue-card';

export function CourseCard({ course }: { course: Course }) {
  const words = messages.catalogue;
  const content = { title: course.name, descriptionHtml: course.summary };
  if (course.enrollable || course.guestAccess) {
    const footer = !course.enrolled && !course.guestAccess && (
      <span className={classOf('badge')}>{words.needsEnrolment}</span>
    );
    return (
      <CatalogueCard
        {...content}
        icon={BookOpen}
        to={paths.course(course._id)}
        tone={courseTone(course._id)}
        footer={footer}
      />
    );
  }
  return (
    <WithDirection>
      <Tooltip.Root
        openDelay={200}
        closeOnClick={false}
        closeOnPointerDown={false}
        lazyMount
        unmountOnExit
      >
        <Tooltip.Trigger asChild>
          <CatalogueCard
            {...content}
            icon={Lock}
            role="link"
            aria-label={course.name}
            aria-disabled
            tabIndex={0}
            // A finger cannot hover, so the card says it too.
            footer={<span className={classOf('badge')}>{words.unavailableBadge}</span>}
          />
        </Tooltip.Trigger>
        <Portal>
          <Tooltip.Positioner>
            <Tooltip.Content className={classOf('tooltip')}>{words.unavailable}</Tooltip.Content>
          </Tooltip.Positioner>
        </Portal>
      </Tooltip.Root>
    </WithDirection>
  );
}
