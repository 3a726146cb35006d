import { Flex, Stack, Text } from '@chakra-ui/react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { ESSAYS_A_PAGE } from '#contract/constants';
import type { Essay, EssayMark, EssayQueue } from '#contract/grading';
import { readNumber } from '#contract/numbers';
import { EssayCard, type MarkDraft } from '../../../components/admin/grading/essay-card';
import { LabelledText } from '../../../components/admin/grading/labelled-text';
import { Button } from '../../../components/common/button';
import { Callout } from '../../../components/common/callout';
import { EmptyState } from '../../../components/common/empty-state';
import { PageSection } from '../../../components/common/page';
import { PageTitle } from '../../../components/common/page-title';
import { Segmented } from '../../../components/common/segmented';
import { RichText } from '../../../components/rich-text/rich-text';
import { adminPaths } from '../../../domain/admin/paths';
import { toFailure } from '../../../domain/failure';
import { refreshGrading } from '../../../effects/admin/grading';
import { gradingWords } from '../../../messages/admin/grading';
import { formatGrade } from '../../../messages/format';
import { LoadFailure } from '../../shared/load-failure';
import { useIdParam } from '../../shared/use-id-param';
import { CardsSkeleton } from './grading-column';
import { useGrading, useView, whyNotSaved } from './use-grading';
import { useSettledTaps } from './use-settled-taps';

export function EssaysPage() {
  const words = gradingWords.essays;
  const id = useIdParam();
  const [state, setState] = useView('show', ['waiting', 'marked']);
  const [page, setPage] = useState(0);
  const { data, error, refetch, isPlaceholderData } = useQuery({
    ...useGrading().grading.essaysQuery(id, state, page),
    // So that the title stays while another view is fetched.
    placeholderData: (last) => last,
  });
  const turnTo = (wanted: number) => {
    setPage(wanted);
    scrollTo({ top: 0 });
  };
  return (
    <>
      <PageTitle
        title={data?.quiz.name ?? words.title}
        description={words.about}
        backLinks={[{ label: words.title, to: adminPaths.essays }]}
      />
      <Segmented
        label={words.show}
        options={words.states}
        value={state}
        onChange={(wanted) => {
          setState(wanted);
          setPage(0);
        }}
      />
      {!data && error && <LoadFailure error={error} onRetry={refetch} size="inline" />}
      {((!data && !error) || isPlaceholderData) && <CardsSkeleton />}
      {data && !isPlaceholderData && (
        <>
          {state === 'waiting' && data.blanks.length > 0 && (
            <Blanks quizId={id} blanks={data.blanks} />
          )}
          {data.total === 0 && <EmptyState icon={CircleCheck} title={words.empty[state]} />}
          <Essays quizId={id} queue={data} />
          {data.total > 0 && (
            <Flex align="center" wrap="wrap" gap="2">
              <Text flex="1 1 auto" textStyle="note">
                {state === 'waiting' ? words.waiting(data.total) : words.total(data.total)}
              </Text>
              {page > 0 && (
                <Button variant="outline" size="sm" onClick={() => turnTo(page - 1)}>
                  {words.previous}
                </Button>
              )}
              {(page + 1) * ESSAYS_A_PAGE < data.total && (
                <Button variant="outline" size="sm" onClick={() => turnTo(page + 1)}>
                  {words.next}
                </Button>
              )}
            </Flex>
          )}
        </>
      )}
    </>
  );
}

function useMarking(quizId: string) {
  const tools = useGrading();
  return useMutation({
    mutationFn: (marks: EssayMark[]) => tools.grading.markEssays(quizId, marks),
    onSuccess(_, marks) {
      tools.notify({
        type: 'success',
        text: gradingWords.essays.saved(marks.length),
        topic: 'essay',
      });
      refreshGrading(tools);
    },
    onError(error) {
      tools.notify({ type: 'error', text: whyNotSaved(error) });
      if (toFailure(error).is('edit_conflict')) refreshGrading(tools);
    },
  });
}

function Blanks({ quizId, blanks }: { quizId: string; blanks: EssayQueue['blanks'] }) {
  const words = gradingWords.essays;
  const { mutate, isPending } = useMarking(quizId);
  const zeros = blanks.map((place) => ({ ...place, mark: 0, comment: '', markedAt: null }));
  return (
    <Callout>
      <Flex align="center" justify="space-between" wrap="wrap" gap="2">
        {words.blanks(blanks.length)}
        <Button variant="outline" size="sm" busy={isPending} onClick={() => mutate(zeros)}>
          {words.giveZero}
        </Button>
      </Flex>
    </Callout>
  );
}

function Essays({ quizId, queue: { questions, essays } }: { quizId: string; queue: EssayQueue }) {
  const { list, onRemoved } = useSettledTaps();
  return (
    <Stack gap="6" {...list}>
      {questions.map(({ _id, number, displayText, displayExplanation }) => (
        <PageSection key={_id} title={gradingWords.question(number)}>
          <RichText html={displayText} />
          {displayExplanation && (
            <LabelledText label={gradingWords.essays.guide} html={displayExplanation} />
          )}
          {essays
            .filter(({ question }) => question === _id)
            .map((essay) => (
              <Marking
                key={`${essay.attempt} ${essay.slot}`}
                {...{ quizId, essay }}
                onMarked={onRemoved}
              />
            ))}
        </PageSection>
      ))}
    </Stack>
  );
}

function Marking({
  quizId,
  essay,
  onMarked,
}: {
  quizId: string;
  essay: Essay;
  onMarked: () => void;
}) {
  const { attempt, slot, maxMark } = essay;
  const { mutate, isPending } = useMarking(quizId);
  // With the mark that it was typed over, so that a newer one is not replaced unseen.
  const [typed, setTyped] = useState<MarkDraft & { over?: number | null }>();
  const [hasTried, setHasTried] = useState(false);
  const draft = typed ?? { mark: essay.mark?.toString() ?? '', comment: essay.comment };
  const markedAt = typed?.over === undefined ? essay.markedAt : typed.over;
  const mark = readNumber(draft.mark) ?? -1;
  const fits = mark >= 0 && mark <= maxMark;

  function save() {
    setHasTried(true);
    if (!fits) return;
    mutate([{ attempt, slot, mark, comment: draft.comment, markedAt }], {
      onSuccess: onMarked,
      onSettled: (_, error) =>
        !toFailure(error).isUnreachable && setTyped({ ...draft, over: undefined }),
    });
  }

  return (
    <EssayCard
      essay={essay}
      draft={draft}
      error={hasTried && !fits ? gradingWords.essays.badMark(formatGrade(maxMark)) : undefined}
      busy={isPending}
      onChange={(changed) => setTyped({ ...changed, over: markedAt })}
      onSave={save}
    />
  );
}
