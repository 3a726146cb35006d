import { useSelector } from '@xstate/react';
import { EyeOff } from 'lucide-react';
import type { ComponentType } from 'react';
import type { AttemptEntry } from '#contract/attempts';
import type { Quiz } from '#contract/quizzes';
import { AttemptState } from '#contract/constants';
import { AttemptLayout } from '../../components/attempt/attempt-layout';
import { AttemptStatus } from '../../components/attempt/attempt-status';
import { BlockedQuestion } from '../../components/attempt/blocked-question';
import { NavigatorActions } from '../../components/attempt/navigator-actions';
import { NextPage } from '../../components/attempt/next-page';
import { PartialReviewNote } from '../../components/attempt/partial-review';
import { QuestionList } from '../../components/attempt/question-list';
import { ResultBlock } from '../../components/attempt/result-block';
import { SubmitDialog } from '../../components/attempt/submit-dialog';
import { Button, LinkButton } from '../../components/common/button';
import { EmptyState } from '../../components/common/empty-state';
import { PageTitle, type BackLink } from '../../components/common/page-title';
import { questionsToCome, type CachedAttempt } from '../../domain/attempt';
import { pagesAfter, pagingOf } from '../../domain/behaviour';
import { saveStateOf, slotKey, unsentOf, worstSaveState } from '../../domain/outbox';
import { paths } from '../../domain/paths';
import { progressOf, shownSlot, summariseSlot, type SlotSummary } from '../../domain/slots';
import { isStalled } from '../../machines/answer-queue.machine';
import type { Answers } from '../../machines/answer-sync.machine';
import type { AttemptActor } from '../../machines/attempt.machine';
import { messages } from '../../messages';
import { formatGrade } from '../../messages/format';
import { memo } from '../../messages/memo';
import { slotsOf } from '../../theme/classes';
import { RefusedAnswers } from '../shared/refused-answers';
import { useQuizKeys } from '../shared/use-quiz-keys';
import { AttemptNavigator } from './attempt-navigator';
import { AttemptQuestion } from './attempt-question';
import { PageTurn } from './page-turn';
import { ReviewSummary } from './review-summary';
import { ScrollTop } from './scroll-top';
import { TimeUp } from './time-up';
import { useNavigator } from './use-navigator';

const classes = slotsOf('attemptLayout');

export interface LeadProps {
  attempt: CachedAttempt;
  /** In words, such as "8/10". */
  grade: string;
  slots: SlotSummary[];
  onPick: (slot: number) => void;
}

interface AttemptViewProps {
  actor: AttemptActor;
  attempt: CachedAttempt;
  answers: Answers;
  quiz?: Quiz;
  /** A mock exam has no quiz. It gives its own title, its way out, and what leads its questions. */
  mock?: { title: string; exit: BackLink; Lead: ComponentType<LeadProps> };
}

export const AttemptView = memo(function AttemptView(props: AttemptViewProps) {
  const { actor, attempt, answers, quiz, mock } = props;
  const snapshot = useSelector(actor, (whole) => whole);
  const queue = answers.queues[attempt._id];
  const hasStalled = useSelector(queue, isStalled);
  const {
    isSheetOpen,
    toggleSheet,
    requestSubmit,
    requestTurn,
    jump,
    finalFocus,
    focusNavigator,
    navigatorProps,
  } = useNavigator(actor);
  const keys = useQuizKeys({ onNavigate: focusNavigator });

  const isOpen = attempt.state === AttemptState.inProgress;
  const isLocked = !snapshot.hasTag('answering') && !snapshot.matches('opening');
  const slots = attempt.data.map((read) => {
    const key = slotKey({ attemptId: attempt._id, slot: read.slot });
    const waiting = answers.outbox[key];
    const { entry, answer } = shownSlot(read, answers.confirmed[key], waiting);
    const hasConflict = !isLocked && saveStateOf(waiting, hasStalled) === 'conflict';
    return { ...summariseSlot(entry, answer), hasConflict };
  });
  const unsent = unsentOf(answers.outbox, attempt._id);
  const toCome = questionsToCome(attempt);
  const paging = pagingOf(attempt);
  const unseenPages = pagesAfter(paging);
  const { answered, total } = progressOf(slots);
  const grade = describeGrade(attempt, quiz);
  const bareGrade = attempt.grades === null ? grade : formatGrade(attempt.grades, quiz?.decimals);
  const quizPath = mock?.exit.to ?? paths.quiz(attempt.quiz);
  const words = messages.attempt;

  const renderNavigator = (place: 'side' | 'sheet') => (
    <AttemptNavigator {...navigatorProps} slots={slots} inSheet={place === 'sheet'}>
      <NavigatorActions
        result={isOpen ? undefined : { grade: bareGrade, quizPath, label: mock?.exit.label }}
        disabled={isLocked || toCome > 0}
        onNext={unseenPages > 0 ? requestTurn : undefined}
        onSubmit={requestSubmit}
      />
      {place === 'side' && keys.button}
    </AttemptNavigator>
  );
  const status = isOpen && (
    <AttemptStatus
      progress={{ answered, total: total + toCome }}
      paging={paging}
      saveState={worstSaveState(unsent.map((answer) => saveStateOf(answer, hasStalled)))}
      endsAt={attempt.endsAt}
    />
  );
  const end = isOpen ? (
    <Button className={classes.submit} disabled={isLocked} onClick={requestSubmit}>
      {words.submit}
    </Button>
  ) : (
    <LinkButton to={quizPath} className={classes.leave}>
      {mock?.exit.label ?? words.returnTo(quiz?.name)}
    </LinkButton>
  );

  return (
    <AttemptLayout
      title={
        <PageTitle
          title={mock?.title ?? quiz?.displayName ?? words.untitled}
          backLinks={[mock?.exit ?? { label: words.back, to: quizPath }]}
        />
      }
      status={status || undefined}
      alert={snapshot.hasTag('timeUp') && <TimeUp attemptId={attempt._id} />}
      scrollTop={<ScrollTop />}
      summary={words.grade(bareGrade)}
      renderNavigator={slots.length > 0 ? renderNavigator : undefined}
      sheetOpen={isSheetOpen}
      onSheetChange={toggleSheet}
      sheetFinalFocus={finalFocus}
    >
      <RefusedAnswers belongs={({ attemptId }) => attemptId === attempt._id} />
      {mock && <mock.Lead attempt={attempt} grade={grade} slots={slots} onPick={jump} />}
      {!isOpen && !mock && (
        <>
          <ReviewSummary attempt={attempt} quiz={quiz} grade={grade} slots={slots} />
          {attempt.partialReview && <PartialReviewNote {...attempt.partialReview} />}
          <ResultBlock attempt={attempt} grade={grade} feedbackHtml={attempt.displayFeedback} />
        </>
      )}
      {!isOpen && !mock && !attempt.reviewable && (
        <EmptyState icon={EyeOff} title={words.noReview} />
      )}
      <QuestionList<AttemptEntry>
        // A review starts its batches afresh. Redrawn in one go, its cards would hold back the result.
        key={`${attempt.state} ${paging?.page ?? ''}`}
        items={attempt.data}
        end={unseenPages > 0 ? <NextPage disabled={isLocked} onClick={requestTurn} /> : end}
        toCome={toCome}
        renderCard={(entry, inLongQuiz) =>
          entry.state === 'notReached' ? (
            <BlockedQuestion key={entry.slot} question={entry.question} />
          ) : (
            <AttemptQuestion
              key={entry.slot}
              entry={entry}
              actor={actor}
              attemptId={attempt._id}
              isOpen={isOpen}
              locked={isLocked}
              inLongQuiz={inLongQuiz}
            />
          )
        }
      />
      <SubmitDialog
        open={snapshot.hasTag('dialog')}
        busy={snapshot.hasTag('submitting')}
        slots={slots}
        unseenPages={unseenPages}
        finalFocus={finalFocus}
        onPick={jump}
        onSubmit={() => actor.send({ type: 'submit.confirmed' })}
        onCancel={() => actor.send({ type: 'submit.cancelled' })}
      />
      {paging && <PageTurn actor={actor} page={paging.page} unanswered={total - answered} />}
      {keys.sheet}
    </AttemptLayout>
  );
});

function describeGrade({ grades, maxGrade }: CachedAttempt, quiz: Quiz | undefined): string {
  if (grades === null) return messages.quiz.noGrade;
  const grade = formatGrade(grades, quiz?.decimals);
  const outOf = maxGrade ?? quiz?.grades;
  if (outOf === undefined) return grade;
  return messages.question.marks(grade, formatGrade(outOf, quiz?.decimals));
}
