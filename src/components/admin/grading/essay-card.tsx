import { Badge, Box, Flex, Grid, Heading, Text } from '@chakra-ui/react';
import { useId } from 'react';
import { MAX_COMMENT_LENGTH } from '#contract/constants';
import type { Essay } from '#contract/grading';
import { gradingWords } from '../../../messages/admin/grading';
import { formatGrade } from '../../../messages/format';
import { Button } from '../../common/button';
import { FormField, Textarea } from '../../common/form-field';
import { Name } from '../../common/name';
import { Panel } from '../../common/panel';
import { submitWith } from '../../common/submit-with';
import { TextField } from '../../common/text-field';

export interface MarkDraft {
  mark: string;
  comment: string;
}

interface EssayCardProps {
  essay: Essay;
  draft: MarkDraft;
  /** What is wrong with the mark. */
  error?: string;
  busy?: boolean;
  onChange: (draft: MarkDraft) => void;
  onSave: () => void;
}

/** One student's essay, with the form that marks it. */
export function EssayCard({ essay, draft, error, busy, onChange, onSave }: EssayCardProps) {
  const words = gradingWords.essays;
  const titleId = useId();
  const maxMark = formatGrade(essay.maxMark);
  return (
    <Panel as="article" aria-labelledby={titleId} density="snug" display="grid" gap="3">
      <Flex align="baseline" wrap="wrap" columnGap="3">
        <Heading id={titleId} as="h3" size="sm">
          <Name>{essay.name}</Name>
        </Heading>
        <Text flex="1 1 auto" textStyle="note">
          <bdi>{essay.username}</bdi>
        </Text>
        {essay.mark !== null && (
          <Badge colorPalette="success">
            {gradingWords.outOf(formatGrade(essay.mark), maxMark)}
          </Badge>
        )}
      </Flex>
      <Box
        dir="auto"
        padding="3"
        borderRadius="md"
        bg="bg"
        whiteSpace="pre-wrap"
        overflowWrap="anywhere"
      >
        {essay.written || <i>{words.blank}</i>}
      </Box>
      <Grid
        as="form"
        templateColumns={{ md: '10rem 1fr' }}
        alignItems="start"
        gap="3"
        onSubmit={submitWith(() => !busy && onSave())}
      >
        <TextField
          label={words.mark(maxMark)}
          error={error}
          inputMode="decimal"
          autoComplete="off"
          value={draft.mark}
          onChange={(value) => onChange({ ...draft, mark: value })}
        />
        <FormField label={words.comment}>
          <Textarea
            rows={2}
            maxLength={MAX_COMMENT_LENGTH}
            value={draft.comment}
            onChange={({ target }) => onChange({ ...draft, comment: target.value })}
          />
        </FormField>
        <Box gridColumn="1 / -1" justifySelf="end">
          <Button type="submit" size="sm" busy={busy}>
            {words.save}
          </Button>
        </Box>
      </Grid>
    </Panel>
  );
}
