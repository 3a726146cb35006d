import { Box, Stack, Text } from '@chakra-ui/react';
import { useSelector } from '@xstate/react';
import { useEffect, useRef } from 'react';
import type { ActorRefFrom } from 'xstate';
import { isBlank, readAnswer } from '#contract/answers';
import { asAsked, asChecked } from '#contract/practice';
import type { StudyQuestion } from '#contract/study';
import { Name } from '../../components/common/name';
import { submitWith } from '../../components/common/submit-with';
import { QuestionCard } from '../../components/question/question-card';
import { PracticeActions } from '../../components/study/practice-actions';
import { QuestionIntro } from '../../components/study/question-intro';
import { answerStatus } from '../../domain/answer-status';
import type { practiceMachine } from '../../machines/practice.machine';
import { messages } from '../../messages';
import { studyWords } from '../../messages/study';
import { QuestionReview } from '../attempt/question-review';
import { WithPlacing } from '../shared/with-placing';
import { Note, Reactions } from './question-extras';

interface PracticeQuestionProps {
  actor: ActorRefFrom<typeof practiceMachine>;
  studied: StudyQuestion;
}

export function PracticeQuestion({ actor, studied }: PracticeQuestionProps) {
  const snapshot = useSelector(actor, (whole) => whole);
  const { session, verdict, isSettling, failure } = snapshot.context;
  const { position, questionIds } = session;
  const { question, attempt, courseName, quizName, displayIntro } = studied;
  const answer = session.answer ?? readAnswer(question.type);
  const checked = asChecked(question, position + 1, answer, verdict);
  const isAnswering = snapshot.matches('answering');
  const isChecked = snapshot.matches('checked');
  const isJudging = snapshot.matches('selfJudging');
  const isKeyShown = isChecked || isJudging;
  const hasFailed = snapshot.matches('confirmFailed');

  // Whatever had focus is gone or locked at each of these steps.
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isAnswering) window.scrollTo(0, 0);
    const next = form.current?.querySelector<HTMLElement>(
      isChecked || hasFailed ? '[type=submit]' : 'article',
    );
    next?.focus({ preventScroll: true });
  }, [isAnswering, isChecked, hasFailed]);

  // On a phone, the key and the feedback would otherwise lie under the bar.
  const key = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isKeyShown) key.current?.scrollIntoView({ block: 'nearest' });
  }, [isKeyShown]);

  function step() {
    if (isAnswering) return isBlank(answer) ? 'reveal' : 'check';
    if (!isKeyShown) return hasFailed ? 'retry' : 'checking';
    if (!isChecked) return 'judge';
    return position + 1 < questionIds.length ? 'next' : 'finish';
  }

  function status() {
    if (isChecked) return messages.question.statuses[answerStatus(checked, answer)];
    if (hasFailed && failure)
      return studyWords.practice.notChecked(messages.errors.reason(failure));
    return undefined;
  }

  return (
    <Stack
      as="form"
      ref={form}
      gap="3"
      css={{
        '& article': { outline: 'none' },
        // The card has grown or shrunk, so one of these may now be where the last tap was.
        '& article :is(a, button)': isSettling ? { pointerEvents: 'none' } : {},
      }}
      onSubmit={submitWith(() => actor.send({ type: 'continued' }))}
    >
      <Text textStyle="note">
        <Name>{courseName}</Name> · <Name>{quizName}</Name>
      </Text>
      {displayIntro && <QuestionIntro html={displayIntro} />}
      <WithPlacing>
        <QuestionCard
          question={isChecked ? checked : asAsked(question, position + 1)}
          answer={answer}
          isPractice
          locked={!isAnswering}
          onChange={(given) => actor.send({ type: 'answer.changed', answer: given })}
          footer={<Reactions question={question} />}
        >
          {isKeyShown && (
            <Box
              ref={key}
              // With the page's scroll padding, this clears the bar, which is taller when it asks.
              scrollMarginBottom={`calc(var(--nav-bottom, 0px) + ${isJudging ? 5 : 1}rem)`}
            >
              <QuestionReview attemptId={attempt} question={checked} />
            </Box>
          )}
          {isChecked && <Note studied={studied} />}
        </QuestionCard>
      </WithPlacing>
      <PracticeActions
        step={step()}
        status={status()}
        isSettling={isSettling}
        onSkip={() => actor.send({ type: 'skipped' })}
        onJudge={(isRight) => actor.send({ type: 'judged', isRight })}
      />
    </Stack>
  );
}
