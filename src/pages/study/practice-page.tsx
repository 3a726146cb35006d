import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { useSelector } from '@xstate/react';
import { CalendarCheck, EyeOff, SearchX } from 'lucide-react';
import { useEffect, useState } from 'react';
import {
  NavigationType,
  useLocation,
  useNavigate,
  useNavigationType,
  useSearchParams,
} from 'react-router-dom';
import { MAX_PRACTICE_COUNT } from '#contract/constants';
import { providePractice } from '../../effects/study/practice';
import { drawDue, drawFromScope, type Draw } from '../../effects/study/question-sources';
import { usePageActor } from '../../hooks/use-page-actor';
import { useStudent } from '../../hooks/use-runtime';
import { QuestionListSkeleton } from '../../components/attempt/question-list';
import { Button, LinkButton } from '../../components/common/button';
import { EmptyState } from '../../components/common/empty-state';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { ProgressBar } from '../../components/common/progress-bar';
import { studyPaths } from '../../domain/study/filter';
import { USUAL_PRACTICE_COUNT } from '../../domain/study/practice';
import { readScope, withScope } from '../../domain/study/scope';
import { isFinished, isUnderWay } from '../../domain/study/session';
import { studyWords } from '../../messages/study';
import { readSessions } from '../../storage/practice-sessions';
import { LoadFailure } from '../shared/load-failure';
import { useQuizKeys } from '../shared/use-quiz-keys';
import { PracticeEnd } from './practice-end';
import { PracticeQuestion } from './practice-question';
import { useStudy } from './use-study';

export function PracticePage() {
  const [params] = useSearchParams();
  const scope = readScope(params);
  const asked = Number(params.get('count'));
  const usual = scope.attempt ? MAX_PRACTICE_COUNT : USUAL_PRACTICE_COUNT;
  const count = Number.isInteger(asked) && asked > 0 ? Math.min(asked, MAX_PRACTICE_COUNT) : usual;
  const path = withScope(studyPaths.practice({}), scope, { count });
  const draw = drawFromScope(useStudy(), scope, count);
  const { title, empty, emptyText } = studyWords.practice;
  const whenEmpty = { icon: SearchX, title: empty, text: emptyText };
  return <Practice key={path} title={title} path={path} draw={draw} whenEmpty={whenEmpty} />;
}

export function DuePage() {
  const draw = drawDue(useStudy());
  const { title, none, how } = studyWords.due;
  const whenEmpty = { icon: CalendarCheck, title: none, text: how };
  return <Practice title={title} path={studyPaths.due} draw={draw} whenEmpty={whenEmpty} />;
}

interface PracticeProps {
  title: string;
  /** The address that stands for what is practised. */
  path: string;
  draw: Draw;
  whenEmpty: Parameters<typeof EmptyState>[0];
}

/** On the entry of the browser's history at which a session ended. Any other starts a new one. */
const ENDED = 'practice ended';

/** Runs the session that the device has kept for this address, or else a new one. */
function useSession({ path, draw }: PracticeProps) {
  const tools = useStudy();
  const { reviewSync } = useStudent();
  const location = useLocation();
  const isEndedHere = location.state === ENDED;
  // A reload or Back shows what was there. A link draws afresh, unless that would lose something.
  const isReturn = useNavigationType() === NavigationType.Pop;
  const [resumed] = useState(() =>
    readSessions(tools.userId).find(
      (one) =>
        one.path === path && (isEndedHere || (isReturn ? !isFinished(one) : isUnderWay(one))),
    ),
  );
  const actor = usePageActor(
    providePractice(tools, { draw, path }, (review) =>
      reviewSync.send({ type: 'review.made', review }),
    ),
    { resumed },
  );
  const snapshot = useSelector(actor, (whole) => whole);

  const navigate = useNavigate();
  const hasJustEnded = snapshot.matches('finished') && !isEndedHere;
  useEffect(() => {
    if (hasJustEnded) void navigate(location, { replace: true, state: ENDED });
  }, [hasJustEnded, navigate, location]);
  return { actor, snapshot };
}

function Practice(props: PracticeProps) {
  const { title, path, whenEmpty } = props;
  const words = studyWords.practice;
  const { actor, snapshot } = useSession(props);
  const keys = useQuizKeys({ onMove: (step) => step === 1 && actor.send({ type: 'continued' }) });
  const { session, current, failure } = snapshot.context;
  const { position } = session;
  const total = session.questionIds.length;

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
      return <PracticeEnd actor={actor} canDrawAgain={path !== studyPaths.due} />;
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
          <Flex gap="1" flexShrink={0}>
            {current && <Box hideBelow="md">{keys.button}</Box>}
            {snapshot.can({ type: 'ended' }) && (
              <Button
                variant="ghost"
                tone="neutral"
                size="sm"
                onClick={() => actor.send({ type: 'ended' })}
              >
                {words.end}
              </Button>
            )}
          </Flex>
        </Flex>
        {position < total && (
          <Flex align="center" gap="3">
            <Box flex="1">
              <ProgressBar label={title} value={position / total} />
            </Box>
            <Text textStyle="note">{words.position(position + 1, total)}</Text>
          </Flex>
        )}
        {content()}
      </Stack>
      {keys.sheet}
    </Page>
  );
}
