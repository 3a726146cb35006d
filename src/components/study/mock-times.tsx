import { Box, chakra, Stack, Text } from '@chakra-ui/react';
import { AnswerStatus, toneOf } from '../../domain/answer-status';
import type { TimedQuestion } from '../../domain/study/mocks';
import { messages } from '../../messages';
import { formatCountdown } from '../../messages/format';
import { studyWords } from '../../messages/study';
import { TitledPanel } from '../common/titled-panel';
import { StatusIcon } from '../question/status-icon';
import { Figures } from './figures';

const LONGEST_SHOWN = 5;

const Row = chakra('button', {
  base: {
    display: 'grid',
    gridTemplateColumns: 'auto 6.5rem 1fr auto',
    alignItems: 'center',
    gap: '2.5',
    width: 'full',
    minHeight: 'touch',
    borderRadius: 'md',
    fontSize: 'sm',
    textAlign: 'start',
    cursor: 'pointer',
    _hover: { bg: 'bg.muted' },
  },
});

interface MockTimesProps {
  /** From the mock's start to its end, in milliseconds. */
  taken: number;
  questions: TimedQuestion[];
  onPick: (slot: number) => void;
}

export function MockTimes({ taken, questions, onPick }: MockTimesProps) {
  const words = studyWords.mocks;
  const seen = questions.filter(({ ms }) => ms > 0);
  const groups = {
    [words.average.all]: seen,
    [words.average.right]: seen.filter(({ status }) => status === AnswerStatus.correct),
    [words.average.missed]: seen.filter(({ status }) => status !== AnswerStatus.correct),
  };
  const figures = { [messages.attempt.timeTaken]: formatCountdown(taken) };
  for (const [name, group] of Object.entries(groups)) {
    const total = group.reduce((sum, { ms }) => sum + ms, 0);
    if (total > 0) figures[name] = formatCountdown(total / group.length);
  }
  const longest = [...seen].sort((a, b) => b.ms - a.ms).slice(0, LONGEST_SHOWN);

  return (
    <TitledPanel title={words.byTime} gap="4">
      <Figures figures={figures} />
      {longest[0] && <Longest questions={longest} most={longest[0].ms} onPick={onPick} />}
    </TitledPanel>
  );
}

function Longest({ questions, most, onPick }: Omit<MockTimesProps, 'taken'> & { most: number }) {
  const words = studyWords.mocks;
  return (
    <Stack gap="1">
      <Text as="h3" fontWeight="medium">
        {words.longest}
      </Text>
      <ol>
        {questions.map(({ slot, number, status, ms }) => (
          <li key={slot}>
            <Row type="button" colorPalette={toneOf(status)} onClick={() => onPick(slot)}>
              <Box color="colorPalette.fg">
                <StatusIcon status={status} />
                <chakra.span srOnly>{messages.question.statuses[status]}</chakra.span>
              </Box>
              <span>{messages.question.title(String(number))}</span>
              <Box
                height="2.5"
                borderRadius="full"
                bg="colorPalette.solid"
                style={{ width: `${(ms / most) * 100}%` }}
              />
              <chakra.span fontVariantNumeric="tabular-nums">{formatCountdown(ms)}</chakra.span>
            </Row>
          </li>
        ))}
      </ol>
      <Text textStyle="finePrint">{words.timeHint}</Text>
    </Stack>
  );
}
