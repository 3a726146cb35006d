import { Flex, Grid, Text } from '@chakra-ui/react';
import { QUESTION_STATUSES } from '#contract/constants';
import type { QuestionStatus, ScopeCount } from '#contract/scope';
import { studyWords } from '../../messages/study';
import { CheckField } from '../common/check-field';

interface StatusPickerProps {
  only: QuestionStatus[];
  counts?: ScopeCount['byStatus'];
  onChange: (only: QuestionStatus[]) => void;
}

export function StatusPicker({ only, counts, onChange }: StatusPickerProps) {
  const words = studyWords.build;
  const set = (changed: QuestionStatus, isOn: boolean) =>
    onChange(QUESTION_STATUSES.filter((one) => (one === changed ? isOn : only.includes(one))));
  return (
    <Grid templateColumns={{ md: '1fr 1fr' }} columnGap="10" marginBlock="-2">
      <Text gridColumn="1 / -1" paddingBlock="1.5" textStyle="note">
        {words.onlyHint}
      </Text>
      {QUESTION_STATUSES.map((status) => (
        <Flex key={status} align="center" gap="2" css={{ '& > label': { flex: 1 } }}>
          <CheckField
            label={words.statuses[status]}
            checked={only.includes(status)}
            onChange={(isOn) => set(status, isOn)}
          />
          <Text textStyle="finePrint">{counts?.[status]}</Text>
        </Flex>
      ))}
    </Grid>
  );
}
