import { Heading, Stack } from '@chakra-ui/react';
import { useId } from 'react';
import type { MockTopic } from '#contract/mocks';
import { studyPaths } from '../../domain/study/filter';
import { formatCountdown, formatGrade } from '../../messages/format';
import { studyWords } from '../../messages/study';
import { Name } from '../common/name';
import { Panel } from '../common/panel';
import { ShareBar } from './share-bar';

/** A topic is a quiz. Give it those that have been marked. */
export function MockTopics({ topics }: { topics: MockTopic[] }) {
  const words = studyWords.mocks;
  const titleId = useId();
  return (
    <Panel as="section" aria-labelledby={titleId}>
      <Heading id={titleId}>{words.byTopic}</Heading>
      <Stack as="ul" gap="5" marginTop="4">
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
    </Panel>
  );
}
