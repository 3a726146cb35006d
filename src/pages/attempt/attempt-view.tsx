import { Button } from '@chakra-ui/react';
import { useSelector } from '@xstate/react';
import { EyeOff } from 'lucide-react';
import { memo } from 'react';
import type { Quiz } from '#contract/catalogue';
import { AttemptState } from '#contract/constants';
import { useStudent } from '../../app/use-runtime';
import { AttemptLayout } from '../../components/attempt/attempt-layout';
import { AttemptStatus } from '../../components/attempt/attempt-status';
import { Navigator } from '../../components/attempt/navigator';
import { NavigatorActions } from '../../components/attempt/navigator-actions';
import { QuestionList } from '../../components/attempt/question-list';
import { ResultBlock } from '../../components/attempt/result-block';
import { SubmitDialog } from '../../components/attempt/submit-dialog';
import { Callout } from '../../components/common/callout';
import { EmptyState } from '../../components/common/empty-state';
import { LinkButton } from '../../components/common/link-button';
import { PageTitle } from '../../components/common/page-title';
import { questionsToCome, type HeldAttempt } from '../../domain/attempt';
import { saveStateOf, slotKey, worstSaveState, type Outbox } from '../../domain/outbox';
import { paths } from '../../domain/paths';
import { progressOf, shownAnswer, summariseSlot } from '../../domain/slots';
import type { AttemptActor } from '../../machines/attempt.machine';
import { messages } from '../../messages';
import { formatGrade } from '../../messages/format';
import { RefusedAnswers } from '../shared/refused-answers';
import { useQuizKeys } from '../shared/use-quiz-keys';
import { AttemptQuestion } from './attempt-question';
import { ScrollTop } from './scroll-top';
import { useNavigator } from './use-navigator';

interface AttemptViewProps {
  actor: AttemptActor;
  attempt: HeldAttempt;
  outbox: Outbox;
  quiz: Quiz | undefined;
}

export const AttemptView = memo(function AttemptView(props: AttemptViewProps) {
  const { actor, attempt, outbox, quiz } = props;
  const { answerSync } = useStudent();
  const snapshot = useSelector(actor, (whole) => whole);
  const isStalled = useSelector(answerSync, ({ context }) => context.failures > 0);
  const { isSheetOpen, toggleSheet, requestSubmit, jump, finalFocus } = useNavigator(actor);
  const keys = useQuizKeys();

  const rows = attempt.data.map((entry) => {
    const unsent = outbox[slotKey({ attemptId: attempt._id, slot: entry.slot })];
    return { entry, unsent, saveState: saveStateOf(unsent, isStalled) };
  });
  const slots = rows.map(({ entry, unsent }) => summariseSlot(entry, shownAnswer(entry, unsent)));
  const isOpen = attempt.state === AttemptState.inProgress;
  const isLocked = !snapshot.hasTag('answering') && !snapshot.matches('opening');
  const toCome = questionsToCome(attempt);
  const { answered, total } = progressOf(slots);
  const grade = describeGrade(attempt, quiz);
  const bareGrade = attempt.grades === null ? grade : formatGrade(attempt.grades, quiz?.decimals);
  const quizPath = paths.quiz(attempt.quiz);
  const words = messages.attempt;

  const renderNavigator = (place: 'side' | 'sheet') => (
    <Navigator slots={slots} onPick={jump} hideHeading={place === 'sheet'}>
      <NavigatorActions
        result={isOpen ? undefined : { grade: bareGrade, quizPath }}
        disabled={isLocked || toCome > 0}
        onSubmit={requestSubmit}
      />
      {place === 'side' && keys.button}
    </Navigator>
  );
  const status = isOpen && (
    <AttemptStatus
      progress={{ answered, total: total + toCome }}
      saveState={worstSaveState(rows.map(({ saveState }) => saveState))}
      endsAt={attempt.endsAt}
    />
  );
  const end = isOpen ? (
    <Button
      alignSelf={{ sm: 'center' }}
      paddingInline="12"
      disabled={isLocked}
      onClick={requestSubmit}
    >
      {words.submit}
    </Button>
  ) : (
    <LinkButton to={quizPath} alignSelf={{ sm: 'center' }}>
      {words.returnTo(quiz?.name)}
    </LinkButton>
  );

  return (
    <AttemptLayout
      title={
        <PageTitle
          title={quiz?.displayName ?? words.untitled}
          backLinks={[{ label: words.back, to: quizPath }]}
        />
      }
      status={status || undefined}
      summary={words.grade(bareGrade)}
      renderNavigator={slots.length > 0 ? renderNavigator : undefined}
      sheetOpen={isSheetOpen}
      onSheetChange={toggleSheet}
      sheetFinalFocus={finalFocus}
    >
      {snapshot.hasTag('timeUp') && <Callout kind="alert">{words.overdue}</Callout>}
      <RefusedAnswers belongs={({ attemptId }) => attemptId === attempt._id} />
      {!isOpen && (
        <ResultBlock attempt={attempt} grade={grade} feedbackHtml={attempt.displayFeedback} />
      )}
      {!isOpen && !attempt.reviewable && <EmptyState icon={EyeOff} title={words.noReview} />}
      <QuestionList
        items={rows}
        end={end}
        toCome={toCome}
        renderCard={(row, inLongQuiz) => (
          <AttemptQuestion
            key={row.entry.slot}
            {...row}
            actor={actor}
            attemptId={attempt._id}
            locked={isLocked}
            inLongQuiz={inLongQuiz}
          />
        )}
      />
      <SubmitDialog
        open={snapshot.hasTag('dialog')}
        busy={snapshot.hasTag('submitting')}
        slots={slots}
        finalFocus={finalFocus}
        onPick={jump}
        onSubmit={() => actor.send({ type: 'submit.confirmed' })}
        onCancel={() => actor.send({ type: 'submit.cancelled' })}
      />
      <ScrollTop />
      {keys.sheet}
    </AttemptLayout>
  );
});

function describeGrade({ grades }: HeldAttempt, quiz: Quiz | undefined): string {
  if (grades === null) return messages.quiz.noGrade;
  const grade = formatGrade(grades, quiz?.decimals);
  return quiz ? messages.question.marks(grade, formatGrade(quiz.grades, quiz.decimals)) : grade;
}
