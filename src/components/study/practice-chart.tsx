import { Box, Flex } from '@chakra-ui/react';
import type { PracticeHistory } from '#contract/mocks';
import { accuracyOf, type Tally } from '../../domain/study/progress';
import { formatDate, formatPercent } from '../../messages/format';
import { studyWords } from '../../messages/study';
import { Panel } from '../common/panel';
import { Figures } from './figures';

const FILLS = { right: 'primary.solid', wrong: 'primary.muted' };

const answersIn = ({ right, wrong }: Tally) => right + wrong;
/** With no zone, a date and time are read as local. */
const formatDay = (date: string) => formatDate(Date.parse(`${date}T12:00`));

/** A column for each of the last weeks' days, as tall as its answers. */
export function PracticeChart({ history }: { history: PracticeHistory }) {
  const words = studyWords.mocks.progress;
  const { days } = history;
  const counts = days.map(answersIn);
  const most = Math.max(1, ...counts);
  const active = counts.filter((count) => count > 0).length;
  const recent = counts.reduce((sum, count) => sum + count, 0);
  const figures = {
    [words.answers]: answersIn(history),
    [words.right]: formatPercent(accuracyOf(history)),
    [words.days]: active,
  };

  return (
    <Panel>
      <Figures figures={figures} />
      <Box role="img" aria-label={words.daysSummary(recent, active)} textStyle="finePrint">
        <Flex height="7rem" gap="0.5" marginTop="5" borderBottomWidth="1px">
          {days.map((day) => (
            <Flex
              key={day.date}
              flex="1"
              direction="column-reverse"
              title={`${formatDay(day.date)}: ${studyWords.practice.score(day.right, answersIn(day))}`}
            >
              {(['right', 'wrong'] as const).map((side) => (
                <Box
                  key={side}
                  bg={FILLS[side]}
                  style={{ height: `${(day[side] / most) * 100}%` }}
                />
              ))}
            </Flex>
          ))}
        </Flex>
        <Flex justify="space-between" marginTop="2">
          {[...days.slice(0, 1), ...days.slice(-1)].map(({ date }) => (
            <span key={date}>{formatDay(date)}</span>
          ))}
        </Flex>
        <Flex justify="center" gap="4" marginTop="1">
          {(['right', 'wrong'] as const).map((side) => (
            <Flex key={side} align="center" gap="1.5">
              <Box boxSize="2.5" borderRadius="xs" bg={FILLS[side]} />
              {side === 'right' ? words.right : words.missed}
            </Flex>
          ))}
        </Flex>
      </Box>
    </Panel>
  );
}
