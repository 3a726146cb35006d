import { useQuery } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import { CloudDownload } from 'lucide-react';
import { useEffect } from 'react';
import { Button } from '../../components/common/button';
import { SaveDialog } from '../../components/offline/save-dialog';
import { savedCoursesOf } from '../../effects/offline/saved-courses';
import { useRuntime, useStudent } from '../../hooks/use-runtime';
import type { SavedCourseActor } from '../../machines/saved-course.machine';
import { offlineWords } from '../../messages/offline';
import { SavedCourse } from './saved-course';

/** A course page's way to save it, and then its state on the device. */
export function SaveForOffline({ courseId }: { courseId: string }) {
  const runtime = useRuntime();
  const courses = savedCoursesOf(runtime, useStudent().user._id);
  const actor = useSelector(courses, ({ context }) => context.courses[courseId]);
  // Newer sections may have gained or lost something.
  const since = useQuery(runtime.api.sectionsQuery(courseId)).dataUpdatedAt;
  useEffect(() => {
    courses.send({ type: 'course.shown', id: courseId, since });
  }, [courses, courseId, since]);
  return actor && <Saving actor={actor} />;
}

function Saving({ actor }: { actor: SavedCourseActor }) {
  const snapshot = useSelector(actor, (whole) => whole);
  const { saved, plan } = snapshot.context;
  // The offer would otherwise be waiting at the next visit.
  useEffect(
    () => () => {
      if (actor.getSnapshot().status === 'active') actor.send({ type: 'cancelled' });
    },
    [actor],
  );
  const isBusy = snapshot.matches('measuring');
  return (
    <>
      {saved ? (
        <SavedCourse actor={actor} />
      ) : (
        <Button
          variant="outline"
          size="sm"
          busy={isBusy}
          onClick={() => actor.send({ type: 'requested' })}
        >
          {!isBusy && <CloudDownload aria-hidden />}
          {offlineWords().save}
        </Button>
      )}
      <SaveDialog
        open={snapshot.matches('offering')}
        items={plan?.items ?? []}
        onConfirm={() => actor.send({ type: 'confirmed' })}
        onCancel={() => actor.send({ type: 'cancelled' })}
      />
    </>
  );
}
