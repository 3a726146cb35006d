import { useSelector } from '@xstate/react';
import { SavedCourseRow } from '../../components/offline/saved-course-row';
import { paths } from '../../domain/paths';
import { describeProblem } from '../../effects/offline/saved-courses';
import type { SavedCourseActor } from '../../machines/saved-course.machine';

/** Draws nothing for a course that is not on the device. */
export function SavedCourse({ actor, isLinked }: { actor: SavedCourseActor; isLinked?: boolean }) {
  const snapshot = useSelector(actor, (whole) => whole);
  const { id, saved, received, problem } = snapshot.context;
  if (!saved) return null;
  const atRest = snapshot.matches('waiting') ? 'waiting' : 'resting';
  return (
    <SavedCourseRow
      course={saved}
      activity={snapshot.matches('saving') ? 'saving' : atRest}
      received={received}
      problem={problem ? describeProblem(problem) : undefined}
      to={isLinked ? paths.course(id) : undefined}
      onPause={() => actor.send({ type: 'paused' })}
      onResume={() => actor.send({ type: 'requested' })}
      onRemove={() => actor.send({ type: 'removed' })}
    />
  );
}
