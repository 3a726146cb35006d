import { Badge, Flex, Grid, Stack, Text } from '@chakra-ui/react';
import type { GradeChange, KeyChange } from '#contract/grading';
import { directionOf } from '../../../domain/bidi';
import { gradingWords } from '../../../messages/admin/grading';
import { formatGrade } from '../../../messages/format';
import { Name } from '../../common/name';
import { Panel } from '../../common/panel';
import { LabelledText } from './labelled-text';
import { StudentTable } from './student-table';

export function KeyChanges({ keys }: { keys: KeyChange[] }) {
  const words = gradingWords.regrade;
  return (
    <Stack as="ul" gap="3">
      {keys.map(({ number, text, displayBefore, displayAfter, edit }, index) => (
        <Panel as="li" key={index} density="snug" display="grid" gap="2">
          <Flex align="center" wrap="wrap" gap="2">
            <Text fontSize="sm" fontWeight="semibold">
              {gradingWords.question(number)}
            </Text>
            {edit !== 'key' && <Badge colorPalette="warning">{words.edits[edit]}</Badge>}
          </Flex>
          <Text dir={directionOf(text)} overflowWrap="anywhere">
            <Name>{text || gradingWords.noText}</Name>
          </Text>
          {displayBefore === displayAfter ? (
            <Text textStyle="note">{words.sameKey}</Text>
          ) : (
            <Grid templateColumns="repeat(auto-fit, minmax(8rem, 1fr))" gap="2">
              <LabelledText label={words.was} html={displayBefore} />
              <LabelledText label={words.is} html={displayAfter} tone="success" />
            </Grid>
          )}
        </Panel>
      ))}
    </Stack>
  );
}

/** Losses come first, since those are what students will ask about. */
export function GradeChanges({ grades }: { grades: GradeChange[] }) {
  const words = gradingWords.regrade;
  const gainOf = ({ before, after }: GradeChange) => after - before;
  const up = grades.filter((change) => gainOf(change) > 0).length;
  if (grades.length === 0) return <Text color="fg.muted">{words.noGrades}</Text>;
  return (
    <Stack gap="2">
      <Text color="fg.muted">{words.summary(up, grades.length - up)}</Text>
      <StudentTable
        label={words.grades}
        atFirst={10}
        rows={grades.toSorted((a, b) => gainOf(a) - gainOf(b))}
        note={({ number }) => number > 1 && words.attempt(number)}
        columns={[
          { heading: words.before, cell: ({ before }) => formatGrade(before) },
          { heading: words.after, cell: ({ after }) => formatGrade(after) },
          {
            heading: words.change,
            cell: (change) => (
              <Badge dir="ltr" colorPalette={gainOf(change) > 0 ? 'success' : 'danger'}>
                {(gainOf(change) > 0 ? '+' : '−') + formatGrade(Math.abs(gainOf(change)))}
              </Badge>
            ),
          },
        ]}
      />
    </Stack>
  );
}
