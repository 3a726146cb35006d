import { Box, chakra, Stack, Text } from '@chakra-ui/react';
import { Hourglass, Play } from 'lucide-react';
import type { MockSummary } from '#contract/mocks';
import { paths } from '../../domain/paths';
import { shareOf } from '../../domain/score';
import { formatDate, formatGrade, formatPercent, formatTime } from '../../messages/format';
import { studyWords } from '../../messages/study';
import { AppLink } from '../common/app-link';
import { LinkButton } from '../common/button';
import { Name } from '../common/name';
import { Panel } from '../common/panel';
import { ActionCard } from './action-card';

const Row = chakra(AppLink, {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '4',
    paddingInline: '4',
    paddingBlock: '3',
    focusVisibleRing: 'inside',
    _hover: { bg: 'bg.muted' },
  },
});

/** Finished mocks, each leading to its review. */
export function MockList({ mocks }: { mocks: MockSummary[] }) {
  const words = studyWords.mocks;
  return (
    <Panel padding="0!" overflow="hidden">
      <Box as="ul" divideY="1px">
        {mocks.map(({ _id, number, startedAt, questions, courses, grade, maxGrade }) => {
          const share = shareOf(grade, maxGrade);
          return (
            <li key={_id}>
              <Row to={paths.mock(_id)}>
                <Stack flex="1" gap="0.5" minWidth={0}>
                  <Text fontWeight="medium">{words.name(number)}</Text>
                  <Text textStyle="note" lineClamp={2}>
                    <Name>{courses.join(' · ')}</Name>
                  </Text>
                  <Text textStyle="finePrint">
                    {formatDate(startedAt)} · {words.size(questions)}
                  </Text>
                </Stack>
                <Stack gap="0" align="end" flexShrink={0}>
                  {share !== undefined && (
                    <Text fontSize="xl" fontWeight="semibold">
                      {formatPercent(share)}
                    </Text>
                  )}
                  <Text textStyle="finePrint">
                    {share === undefined
                      ? words.unmarked
                      : words.marks(formatGrade(grade), maxGrade)}
                  </Text>
                </Stack>
              </Row>
            </li>
          );
        })}
      </Box>
    </Panel>
  );
}

export function RunningMock({ mock }: { mock: MockSummary }) {
  const words = studyWords.mocks;
  const resume = (
    <LinkButton to={paths.mock(mock._id)}>
      {!mock.isOverdue && <Play aria-hidden />}
      {mock.isOverdue ? words.seeResult : words.resume}
    </LinkButton>
  );
  return (
    <ActionCard icon={Hourglass} title={words.name(mock.number)} action={resume}>
      <Text textStyle="note">
        {words.answered(mock.answered, mock.questions)}{' '}
        {mock.isOverdue ? words.timeUp : words.endsAt(formatTime(mock.deadline))}
      </Text>
    </ActionCard>
  );
}
