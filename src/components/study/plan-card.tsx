import { Box, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { Pencil, Play, Timer, Trash2 } from 'lucide-react';
import { useId } from 'react';
import type { Forecast, Plan } from '#contract/plans';
import type { OutlineQuiz } from '#contract/scope';
import { readDay } from '../../domain/days';
import { studyPaths } from '../../domain/study/filter';
import { planPaths } from '../../domain/study/plan-paths';
import { formatDate, formatPercent } from '../../messages/format';
import { studyWords } from '../../messages/study';
import { Button, LinkButton } from '../common/button';
import { Name } from '../common/name';
import { Panel } from '../common/panel';
import { ProgressBar } from '../common/progress-bar';
import { PlanPace } from './plan-pace';
import { QuizGaps } from './quiz-gaps';

interface PlanCardProps {
  plan: Plan;
  /** Those that it covers. */
  quizzes: OutlineQuiz[] | 'unknown';
  /** The forecast could not be renewed, so what it says of today's load is left out. */
  isStale?: boolean;
  onRaise: (dailyLimit: number) => void;
  onDelete: () => void;
}

export function PlanCard({ plan, quizzes, isStale = false, onRaise, onDelete }: PlanCardProps) {
  const words = studyWords.plans;
  const { _id, name, date, coverage, dailyLimit, forecast } = plan;
  const titleId = useId();
  const when = forecast ? words.when(forecast.daysLeft) : [];
  const isAhead = forecast !== null && forecast.daysLeft > 0;
  return (
    <Panel as="section" aria-labelledby={titleId} density="snug" paddingBottom="2!">
      <Stack gap="4" paddingBottom="4">
        <div>
          <Heading id={titleId} overflowWrap="anywhere">
            <Name>{name}</Name>
          </Heading>
          <Text textStyle="note">{[when, formatDate(readDay(date) ?? 0)].flat().join(' · ')}</Text>
        </div>
        {isAhead ? (
          !isStale && forecast.questions > 0 && <Today count={forecast.dueToday} />
        ) : (
          <Text>{forecast ? words.examDay : words.passed}</Text>
        )}
        {forecast && <Standing forecast={forecast} />}
        {isAhead && !isStale && (
          <PlanPace forecast={forecast} dailyLimit={dailyLimit} onRaise={onRaise} />
        )}
      </Stack>
      {forecast &&
        (quizzes === 'unknown' ? (
          <Text paddingBottom="4" textStyle="note">
            {words.notListed}
          </Text>
        ) : (
          <QuizGaps quizzes={quizzes} />
        ))}
      <Flex wrap="wrap" paddingTop="2" borderTopWidth="1px">
        {Boolean(forecast?.questions) && (
          <LinkButton to={planPaths.build(coverage, 'mock')} variant="ghost" size="sm">
            <Timer aria-hidden />
            {words.mock}
          </LinkButton>
        )}
        <LinkButton to={planPaths.editPlan(_id)} variant="ghost" size="sm">
          <Pencil aria-hidden />
          {isAhead ? words.edit : words.newDate}
        </LinkButton>
        <Box marginInlineStart="auto">
          <Button variant="ghost" tone="danger" size="sm" onClick={onDelete}>
            <Trash2 aria-hidden />
            {words.delete}
          </Button>
        </Box>
      </Flex>
    </Panel>
  );
}

function Today({ count }: { count: number }) {
  const words = studyWords.plans;
  return (
    <Flex align="center" justify="space-between" gap="3">
      <Text fontWeight="medium" color={count > 0 ? 'primary.fg' : 'fg'}>
        {count > 0 ? words.dueToday(count) : words.doneToday}
      </Text>
      {count > 0 && (
        <LinkButton to={studyPaths.due}>
          <Play aria-hidden />
          {studyWords.due.start}
        </LinkButton>
      )}
    </Flex>
  );
}

function Standing({ forecast: { questions, missed, toCome, readiness } }: { forecast: Forecast }) {
  const words = studyWords.plans;
  if (readiness === null) return null;
  const practised = questions - toCome;
  return (
    <>
      <Stack gap="1.5">
        <Meter label={words.readiness} text={formatPercent(readiness)} value={readiness} />
        <Text textStyle="finePrint">
          {words.readinessHint(questions)} {missed > 0 && words.missedHint(missed)}
        </Text>
      </Stack>
      <Stack gap="1.5">
        <Meter
          label={words.practised}
          text={words.outOf(practised, questions)}
          value={practised / questions}
        />
      </Stack>
    </>
  );
}

function Meter({ label, text, value }: { label: string; text: string; value: number }) {
  return (
    <>
      <Flex justify="space-between" gap="3" textStyle="label">
        <span>{label}</span>
        <span>{text}</span>
      </Flex>
      <ProgressBar label={label} value={value} />
    </>
  );
}
