import { Text } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { Plus, Target } from 'lucide-react';
import type { FinishedAttempt } from '#contract/attempts';
import { AttemptState } from '#contract/constants';
import { refresh } from '../../api/refresh';
import { ScoreCard } from '../../components/attempt/score-card';
import { Button, LinkButton } from '../../components/common/button';
import { Callout } from '../../components/common/callout';
import { MockTimes } from '../../components/study/mock-times';
import { MockTopics } from '../../components/study/mock-topics';
import { countOutcomes, isMistakeToPractise, shareOf } from '../../domain/score';
import { studyPaths } from '../../domain/study/filter';
import { markedTopics, NEW_MOCK_PATH, timedQuestions } from '../../domain/study/mocks';
import { mockResultQuery } from '../../effects/study/mock-times';
import { messages } from '../../messages';
import { studyWords } from '../../messages/study';
import type { LeadProps } from '../attempt/attempt-view';
import { LoadFailure } from '../shared/load-failure';
import { useStudy } from './use-study';

/** What stands above a mock's questions: what is hidden, and once it has ended, its result. */
export function MockLead({ attempt, ...props }: LeadProps) {
  const { api, queryClient } = useStudy();
  const words = studyWords.mocks;
  const { withheld = 0, isUnchecked = false } = attempt.mock ?? {};

  if (isUnchecked) {
    return (
      <Callout title={words.unchecked}>
        <Text>{words.uncheckedWhy}</Text>
        <div>
          <Button size="sm" onClick={() => refresh(queryClient, api.attemptQuery(attempt._id))}>
            {messages.tryAgain}
          </Button>
        </div>
      </Callout>
    );
  }
  return (
    <>
      {withheld > 0 && (
        <Callout title={words.withheld(withheld)}>
          <Text>{words.withheldWhy}</Text>
        </Callout>
      )}
      {attempt.state === AttemptState.finished && <Result attempt={attempt} {...props} />}
    </>
  );
}

function Result({ attempt, grade, slots, onPick }: LeadProps & { attempt: FinishedAttempt }) {
  const { _id, grades, maxGrade = 0, startedAt, finishedAt, data, mock } = attempt;
  const { data: result, error, refetch } = useQuery(mockResultQuery(useStudy(), _id, grade));
  const words = studyWords.mocks;
  const topics = markedTopics(result?.topics ?? []);
  const timed = timedQuestions(slots, result?.times ?? []);
  const isTypedAmiss = data.some(
    ({ question }) => question.verdict === 'incorrect' && question.written !== null,
  );

  return (
    <>
      <ScoreCard
        grade={grade}
        share={grades === null ? undefined : shareOf(grades, maxGrade)}
        // Counts of some of the questions would pass for those of the whole mock.
        counts={mock?.withheld ? [] : countOutcomes(slots)}
      >
        {data.some(({ question }) => isMistakeToPractise(question)) && (
          <LinkButton to={studyPaths.practice({ attempt: _id, only: 'wrong' }, data.length)}>
            <Target aria-hidden />
            {messages.attempt.practise}
          </LinkButton>
        )}
        <LinkButton to={NEW_MOCK_PATH} variant="outline">
          <Plus aria-hidden />
          {words.create}
        </LinkButton>
      </ScoreCard>
      {error && !result && <LoadFailure size="inline" error={error} onRetry={refetch} />}
      {topics.length > 0 && <MockTopics topics={topics} />}
      {result && (
        <MockTimes
          taken={(finishedAt ?? startedAt) - startedAt}
          questions={timed}
          onPick={onPick}
        />
      )}
      {isTypedAmiss && <Callout>{words.typed}</Callout>}
    </>
  );
}
