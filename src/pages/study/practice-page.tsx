import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { useSelector } from '@xstate/react';
import { CalendarCheck, EyeOff, SearchX } from 'lucide-react';
import { useMemo } from 'react';
import { useSearchParams } from 'react-router-dom';
import { MAX_PRACTICE_COUNT } from '#contract/constants';
import { providePractice } from '../../effects/study/practice';
import {
  dueSource,
  filteredSource,
  type QuestionSource,
} from '../../effects/study/question-sources';
import { usePageActor } from '../../hooks/use-page-actor';
import { useStudent } from '../../hooks/use-runtime';
import { QuestionListSkeleton } from '../../components/attempt/question-list';
import { Button, LinkButton } from '../../components/common/button';
import { EmptyState } from '../../components/common/empty-state';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { ProgressBar } from '../../components/common/progress-bar';
import { PracticeSummary } from '../../components/study/practice-summary';
import { readFilter, studyPaths } from '../../domain/study/filter';
import { PRACTICE_COUNTS, USUAL_PRACTICE_COUNT } from '../../domain/study/practice';
import { studyWords } from '../../messages/study';
import { LoadFailure } from '../shared/load-failure';
import { useQuizKeys } from '../shared/use-quiz-keys';
import { PracticeQuestion } from './practice-question';
import { useStudy } from './use-study';

export function PracticePage() {
  const tools = useStudy();
  const [params] = useSearchParams();
  const source = useMemo(() => {
    const count = PRACTICE_COUNTS.find((one) => String(one) === params.get('count'));
    const filter = readFilter(params);
    const usual = filter.attempt ? MAX_PRACTICE_COUNT : USUAL_PRACTICE_COUNT;
    return filteredSource(tools, filter, count ?? usual);
  }, [tools, params]);
  const { title, empty, emptyText } = studyWords.practice;
  const whenEmpty = { icon: SearchX, title: empty, text: emptyText };
  return <Practice title={title} source={source} whenEmpty={whenEmpty} />;
}

export function DuePage() {
  const tools = useStudy();
  const source = useMemo(() => dueSource(tools), [tools]);
  const { title, none, how } = studyWords.due;
  const whenEmpty = { icon: CalendarCheck, title: none, text: how };
  return <Practice title={title} source={source} whenEmpty={whenEmpty} />;
}

interface PracticeProps {
  title: string;
  source: QuestionSource;
  whenEmpty: Parameters<typeof EmptyState>[0];
}

function Practice({ title, source, whenEmpty }: PracticeProps) {
  const words = studyWords.practice;
  const { reviewSync } = useStudent();
  const actor = usePageActor(
    providePractice(useStudy(), source, (review) =>
      reviewSync.send({ type: 'review.made', review }),
    ),
  );
  const snapshot = useSelector(actor, (whole) => whole);
  const keys = useQuizKeys({ onMove: (step) => step === 1 && actor.send({ type: 'continued' }) });
  const { questionIds, position, current, results, failure } = snapshot.context;
  const total = questionIds.length;

  function content() {
    if (current) return <PracticeQuestion key={position} actor={actor} studied={current} />;
    if (snapshot.hasTag('loading')) return <QuestionListSkeleton count={1} />;
    if (snapshot.matches('withheld')) {
      return (
        <div role="alert">
          <EmptyState icon={EyeOff} title={studyWords.question.hidden} text={words.withheld}>
            <Button autoFocus onClick={() => actor.send({ type: 'continued' })}>
              {position + 1 < total ? words.next : words.finish}
            </Button>
          </EmptyState>
        </div>
      );
    }
    if (snapshot.matches('finished')) {
      return (
        <PracticeSummary
          right={results.filter(({ isRight }) => isRight).length}
          answered={results.length}
          leftOut={total - results.length}
          onRetryMissed={() => actor.send({ type: 'missed.requested' })}
        />
      );
    }
    if (snapshot.matches('empty')) {
      return (
        <EmptyState {...whenEmpty}>
          <LinkButton to={studyPaths.questions}>{words.back}</LinkButton>
        </EmptyState>
      );
    }
    return (
      <>
        <LoadFailure
          size="inline"
          error={failure}
          onRetry={() => actor.send({ type: 'retried' })}
        />
        {snapshot.matches('loadFailed') && (
          <Box alignSelf="center">
            <Button variant="ghost" onClick={() => actor.send({ type: 'skipped' })}>
              {words.skip}
            </Button>
          </Box>
        )}
      </>
    );
  }

  return (
    <Page width="reading">
      <Stack gap="4">
        <Flex align="flex-end" justify="space-between" gap="3">
          <PageTitle
            title={title}
            backLinks={[{ label: studyWords.title, to: studyPaths.questions }]}
          />
          {current && <Box hideBelow="md">{keys.button}</Box>}
        </Flex>
        {position < total && (
          <Flex align="center" gap="3">
            <Box flex="1">
              <ProgressBar label={title} value={position / total} />
            </Box>
            <Text fontSize="sm" color="fg.muted">
              {words.position(position + 1, total)}
            </Text>
          </Flex>
        )}
        {content()}
      </Stack>
      {keys.sheet}
    </Page>
  );
}
