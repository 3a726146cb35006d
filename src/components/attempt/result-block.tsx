import { Box, Flex, Grid, Text } from '@chakra-ui/react';
import type { AttemptSummary } from '#contract/attempts';
import { messages } from '../../messages';
import { formatDateTime, formatDuration } from '../../messages/format';
import { Panel } from '../common/panel';
import { RichText } from '../rich-text/rich-text';

interface ResultBlockProps {
  attempt: Pick<AttemptSummary, 'status' | 'startedAt' | 'finishedAt'>;
  /** In words, such as "8/10". */
  grade: string;
  /** The author's words on the attempt as a whole. */
  feedbackHtml?: string;
}

export function ResultBlock({ attempt, grade, feedbackHtml }: ResultBlockProps) {
  const words = messages.attempt;
  const { status, startedAt, finishedAt } = attempt;
  const facts = [
    [words.startedOn, formatDateTime(startedAt)],
    [words.state, messages.quiz.statuses[status]],
    [words.completedOn, finishedAt === null ? null : formatDateTime(finishedAt)],
    [words.timeTaken, finishedAt === null ? null : formatDuration(finishedAt - startedAt)],
  ].filter(([, value]) => value !== null);

  return (
    <Panel as="section" aria-label={words.result} display="grid" gap="4">
      <Grid as="dl" gap="2" fontSize="sm">
        {facts.map(([label, value]) => (
          <Grid key={label} templateColumns="6.5rem 1fr" gap="3">
            <Text as="dt" color="fg.muted">
              {label}
            </Text>
            <dd>{value}</dd>
          </Grid>
        ))}
        <Flex align="baseline" gap="3" marginTop="1" paddingTop="3" borderTopWidth="1px">
          <Text as="dt" width="6.5rem" flexShrink={0} color="fg.muted">
            {words.gradeLabel}
          </Text>
          <Text as="dd" fontSize="2xl" fontWeight="semibold" lineHeight={1.2} color="primary.fg">
            {grade}
          </Text>
        </Flex>
      </Grid>
      {feedbackHtml && (
        <Box paddingInlineStart="3.5" borderInlineStartWidth="3px">
          <RichText html={feedbackHtml} />
        </Box>
      )}
    </Panel>
  );
}
