import { Text } from '@chakra-ui/react';
import { ClipboardList, Plus, Timer } from 'lucide-react';
import type { MockSummary } from '#contract/mocks';
import { isMockId } from '#contract/mock-rules';
import { LinkButton } from '../../components/common/button';
import { EmptyState } from '../../components/common/empty-state';
import { PageSection } from '../../components/common/page';
import { ActionCard } from '../../components/study/action-card';
import { MockList } from '../../components/study/mock-list';
import { QuestionRowsSkeleton } from '../../components/study/question-rows';
import { NEW_MOCK_PATH } from '../../domain/study/mocks';
import { studyWords } from '../../messages/study';
import { Loaded } from '../shared/loaded';
import { RefusedAnswers } from '../shared/refused-answers';
import { RunningMocks } from './running-mocks';
import { StudyFrame } from './study-frame';
import { useMocks } from './use-mocks';

export function MocksPage() {
  const words = studyWords.mocks;
  const create = (
    <LinkButton to={NEW_MOCK_PATH}>
      <Plus aria-hidden />
      {words.create}
    </LinkButton>
  );
  return (
    <StudyFrame>
      <RefusedAnswers belongs={({ attemptId }) => isMockId(attemptId)} />
      <RunningMocks />
      <ActionCard icon={Timer} title={words.offer} action={create}>
        <Text textStyle="note">{words.offerText}</Text>
      </ActionCard>
      <PageSection title={words.past}>
        <Loaded query={useMocks()} placeholder={<QuestionRowsSkeleton />}>
          {(mocks) => <PastMocks mocks={mocks} />}
        </Loaded>
      </PageSection>
    </StudyFrame>
  );
}

function PastMocks({ mocks }: { mocks: MockSummary[] }) {
  const past = mocks.filter(({ finishedAt }) => finishedAt !== null);
  if (past.length > 0) return <MockList mocks={past} />;
  return <EmptyState icon={ClipboardList} title={studyWords.mocks.none} />;
}
