import { Stack } from '@chakra-ui/react';
import type { MockTopic } from '#contract/mocks';
import { studyPaths } from '../../domain/study/filter';
import { formatCountdown, formatGrade } from '../../messages/format';
import { studyWords } from '../../messages/study';
import { Name } from '../common/name';
import { TitledPanel } from '../common/titled-panel';
import { ShareBar } from './share-bar';

/** A topic is a quiz. Give it those that have been marked. */
export function MockTopics({ topics }: { topics: MockTopic[] }) {
  const words = studyWords.mocks;
  return (
    <TitledPanel title={words.byTopic} gap="4">
      <Stack as="ul" gap="5">
        {topics.map(({ quiz, quizName, courseName, grade, maxGrade, questions, timeSpent }) => (
          <ShareBar
            key={quiz}
            name={quizName}
            share={grade / maxGrade}
            practise={{ label: words.practiseTopic(quizName), to: studyPaths.practice({ quiz }) }}
          >
            <Name>{courseName}</Name> · {words.marks(formatGrade(grade), maxGrade)}
            {timeSpent > 0 && ` · ${words.each(formatCountdown(timeSpent / questions))}`}
          </ShareBar>
        ))}
      </Stack>
    </TitledPanel>
  );
}
