import { useSelector } from '@xstate/react';
import { HardDriveDownload } from 'lucide-react';
import { useEffect } from 'react';
import { ProfileSection } from '../../components/profile/profile-layout';
import { savedCoursesOf } from '../../effects/offline/saved-courses';
import { useRuntime, useStudent } from '../../hooks/use-runtime';
import { offlineWords } from '../../messages/offline';
import { slotsOf } from '../../theme/classes';
import { SavedCourse } from './saved-course';

/** The profile's list of what is on the device. */
export function SavedSection() {
  const words = offlineWords();
  const courses = savedCoursesOf(useRuntime(), useStudent().user._id);
  const actors = useSelector(courses, ({ context }) => context.courses);
  useEffect(() => courses.send({ type: 'list.shown' }), [courses]);
  return (
    <ProfileSection icon={HardDriveDownload} title={words.saved}>
      <div className={slotsOf('savedCourse').list}>
        {Object.values(actors).map(
          (actor) => actor && <SavedCourse key={actor.id} actor={actor} isLinked />,
        )}
        <p className={slotsOf('text').note}>{words.hint}</p>
      </div>
    </ProfileSection>
  );
}
