import { Stack } from '@chakra-ui/react';
import { studyPaths } from '../../domain/study/filter';
import { accuracyOf, type CourseTally } from '../../domain/study/progress';
import { studyWords } from '../../messages/study';
import { Panel } from '../common/panel';
import { ShareBar } from './share-bar';

export function AccuracyBars({ courses }: { courses: CourseTally[] }) {
  return (
    <Panel>
      <Stack as="ul" gap="5">
        {courses.map((tally) => {
          const { course, courseName, right, wrong, practisable } = tally;
          const practise = {
            label: studyWords.progress.practiseCourse(courseName),
            to: studyPaths.practice({ course }),
            isOffered: practisable > 0,
          };
          return (
            <ShareBar key={course} name={courseName} share={accuracyOf(tally)} practise={practise}>
              {studyWords.practice.score(right, right + wrong)}
            </ShareBar>
          );
        })}
      </Stack>
    </Panel>
  );
}
