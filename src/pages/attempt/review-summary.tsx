import { useQuery } from '@tanstack/react-query';
import { RotateCcw, Target } from 'lucide-react';
import type { FinishedAttempt } from '#contract/attempts';
import type { Quiz } from '#contract/quizzes';
import { useRuntime } from '../../hooks/use-runtime';
import { ScoreCard } from '../../components/attempt/score-card';
import { Button, LinkButton } from '../../components/common/button';
import { isFinished, retryMode, type StartMode } from '../../domain/attempt-rows';
import { countOutcomes, isMistakeToPractise, shareOf } from '../../domain/score';
import type { SlotSummary } from '../../domain/slots';
import { studyPaths } from '../../domain/study/filter';
import { messages } from '../../messages';
import { useStartAttempt } from '../shared/use-start-attempt';

interface ReviewSummaryProps {
  attempt: FinishedAttempt;
  quiz: Quiz | undefined;
  grade: string;
  slots: SlotSummary[];
}

export function ReviewSummary({ attempt, quiz, grade, slots }: ReviewSummaryProps) {
  const { data: attempts } = useQuery(useRuntime().api.attemptsQuery(attempt.quiz));
  // Study hides a quiz's questions while another attempt at it is open.
  const isAnotherOpen = attempts?.some((one) => one._id !== attempt._id && !isFinished(one));
  const canPractise =
    !isAnotherOpen && attempt.data.some(({ question }) => isMistakeToPractise(question));
  const mode = quiz && attempts && retryMode(quiz, attempts, attempt);
  const { grades, maxGrade = quiz?.grades ?? 0 } = attempt;
  const share = grades === null ? undefined : shareOf(grades, maxGrade);

  // Counts of some of the questions would pass for those of the whole attempt.
  const counts = attempt.partialReview ? [] : countOutcomes(slots);

  return (
    <ScoreCard grade={grade} share={share} counts={counts}>
      {canPractise && (
        <LinkButton to={studyPaths.practice({ attempt: attempt._id, only: 'wrong' })}>
          <Target aria-hidden />
          {messages.attempt.practise}
        </LinkButton>
      )}
      {quiz && <Retry quiz={quiz} mode={mode} />}
    </ScoreCard>
  );
}

/** Drawn with no `mode` too: a start adds an open attempt to the list before its page has opened. */
function Retry({ quiz, mode }: { quiz: Quiz; mode: StartMode | undefined }) {
  const { start, busy, dialog } = useStartAttempt(quiz);
  const shown = busy ?? mode;
  return (
    <>
      {shown && (
        <Button variant="outline" busy={busy !== undefined} onClick={() => start(shown)}>
          {!busy && <RotateCcw aria-hidden />}
          {shown === 'mistakes' ? messages.quiz.retryMistakes : messages.attempt.retry}
        </Button>
      )}
      {dialog}
    </>
  );
}
