import { Stack } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import { useEffect } from 'react';
import type { ActorRefFrom } from 'xstate';
import { PageSection } from '../../components/common/page';
import { PracticeResults } from '../../components/study/practice-results';
import { PracticeSummary } from '../../components/study/practice-summary';
import { QuestionRowsSkeleton } from '../../components/study/question-rows';
import { previewsQuery } from '../../effects/study/offline-reads';
import type { practiceMachine } from '../../machines/practice.machine';
import { studyWords } from '../../messages/study';
import { useStudy } from './use-study';

interface PracticeEndProps {
  actor: ActorRefFrom<typeof practiceMachine>;
  canDrawAgain: boolean;
}

export function PracticeEnd({ actor, canDrawAgain }: PracticeEndProps) {
  const { session, isSettling } = useSelector(actor, ({ context }) => context);
  const { questionIds, results } = session;
  const { data: previews, isPending } = useQuery(previewsQuery(useStudy(), questionIds));
  useEffect(() => {
    window.scrollTo(0, 0);
  }, []);

  const rows = questionIds.map((_id) => ({
    _id,
    verdict: results.find(({ question }) => question === _id)?.verdict,
    preview: previews?.find((one) => one._id === _id),
  }));
  return (
    // A link may now be where Finish was.
    <Stack gap="6" pointerEvents={isSettling ? 'none' : undefined}>
      <PracticeSummary
        verdicts={results.map(({ verdict }) => verdict)}
        leftOut={questionIds.length - results.length}
        onRetryMissed={() => actor.send({ type: 'missed.requested' })}
        onAskRest={() => actor.send({ type: 'rest.requested' })}
        onDrawAgain={canDrawAgain ? () => actor.send({ type: 'draw.requested' }) : undefined}
      />
      <PageSection title={studyWords.practice.asked}>
        {isPending ? <QuestionRowsSkeleton /> : <PracticeResults rows={rows} />}
      </PageSection>
    </Stack>
  );
}
