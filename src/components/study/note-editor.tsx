import { chakra, Flex, Stack, Text } from '@chakra-ui/react';
import { useId } from 'react';
import { MAX_NOTE_LENGTH } from '#contract/constants';
import { studyWords } from '../../messages/study';
import { textControl } from '../../theme/styles';
import { Button } from '../common/button';

const Textarea = chakra('textarea', {
  base: { ...textControl, display: 'block', fieldSizing: 'content', minHeight: '16' },
});

interface NoteEditorProps {
  value: string;
  state: 'unchanged' | 'changed' | 'saving' | 'saved';
  onChange: (value: string) => void;
  /** Also called on leaving the field, so that moving on loses nothing. */
  onSave: () => void;
}

export function NoteEditor({ value, state, onChange, onSave }: NoteEditorProps) {
  const words = studyWords.question;
  const id = useId();
  return (
    <Stack gap="1.5">
      <chakra.label htmlFor={id} fontSize="sm" fontWeight="medium">
        {words.note}
      </chakra.label>
      <Textarea
        id={id}
        dir="auto"
        aria-describedby={`${id}-hint`}
        maxLength={MAX_NOTE_LENGTH}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        onBlur={onSave}
      />
      <Flex align="center" justify="space-between" gap="3">
        <Text id={`${id}-hint`} role="status" fontSize="sm" color="fg.muted">
          {state === 'saved' ? words.noteSaved : words.noteHint}
        </Text>
        <Button
          variant={state === 'changed' ? 'subtle' : 'ghost'}
          size="sm"
          busy={state === 'saving'}
          onClick={onSave}
        >
          {words.saveNote}
        </Button>
      </Flex>
    </Stack>
  );
}
