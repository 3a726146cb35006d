import {
  CalendarCheck,
  CalendarX,
  CircleMinus,
  KeyRound,
  ListChecks,
  Repeat,
  Timer,
} from 'lucide-react';
import type { Quiz } from '#contract/quizzes';
import { messages } from '../../messages';
import { formatDateTime, formatDuration, formatPercent } from '../../messages/format';
import { classOf, slotsOf } from '../../theme/classes';

type Rules = Pick<
  Quiz,
  | 'questionCount'
  | 'timeLimit'
  | 'attemptLimit'
  | 'opensAt'
  | 'closesAt'
  | 'needsPassword'
  | 'penalty'
>;

/** What a student should know before using up an attempt. */
export function QuizRules({ quiz }: { quiz: Rules }) {
  const words = messages.quiz;
  const { questionCount, timeLimit, attemptLimit, opensAt, closesAt, needsPassword, penalty } =
    quiz;
  const rules = [
    questionCount !== undefined && { Icon: ListChecks, text: words.questionCount(questionCount) },
    timeLimit !== null && { Icon: Timer, text: words.timeLimit(formatDuration(timeLimit)) },
    attemptLimit !== null && { Icon: Repeat, text: words.attemptLimit(attemptLimit) },
    opensAt !== null && { Icon: CalendarCheck, text: words.opens(formatDateTime(opensAt)) },
    closesAt !== null && { Icon: CalendarX, text: words.closes(formatDateTime(closesAt)) },
    needsPassword && { Icon: KeyRound, text: words.needsPassword },
    penalty !== undefined && { Icon: CircleMinus, text: words.penalty(formatPercent(penalty)) },
  ].filter((rule) => rule !== false);
  if (rules.length === 0) return null;

  return (
    <ul className={slotsOf('quizRules').list}>
      {rules.map(({ Icon, text }) => (
        <li key={text} className={classOf('badge')} data-size="md">
          <Icon aria-hidden />
          {text}
        </li>
      ))}
    </ul>
  );
}
