import { chakra, Flex, Stack, Text } from '@chakra-ui/react';
import { useId } from 'react';
import { MAX_NOTE_LENGTH } from '#contract/constants';
import { bothNotes, type NoteChoice } from '../../domain/annotations';
import type { SaveState } from '../../domain/outbox';
import { annotationWords } from '../../messages/annotations';
import { textControl } from '../../theme/styles';
import { Button } from '../common/button';
import { Callout } from '../common/callout';

const Textarea = chakra('textarea', {
  base: { ...textControl, display: 'block', fieldSizing: 'content', minHeight: '16' },
});

interface NoteEditorProps {
  value: string;
  state: Exclude<SaveState, 'conflict'> | 'unchanged';
  /** In a conflict, what another device has saved. */
  theirs?: string;
  onChange: (value: string) => void;
  /** A note saves itself. This sends it without waiting. */
  onSave: () => void;
  onKeep: (choice: NoteChoice) => void;
}

export function NoteEditor({ value, state, theirs, onChange, onSave, onKeep }: NoteEditorProps) {
  const words = annotationWords();
  const id = useId();
  const needsSending = state === 'deviceOnly' || state === 'refused';
  return (
    <Stack gap="1.5">
      <chakra.label htmlFor={id} textStyle="label">
        {words.note}
      </chakra.label>
      <Textarea
        id={id}
        dir="auto"
        aria-describedby={`${id}-hint`}
        maxLength={MAX_NOTE_LENGTH}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      {theirs === undefined ? (
        <Flex align="center" justify="space-between" gap="3">
          <Text id={`${id}-hint`} role="status" textStyle="note">
            {words.states[state]}
          </Text>
          <Button variant={needsSending ? 'subtle' : 'ghost'} size="sm" onClick={onSave}>
            {words.save}
          </Button>
        </Flex>
      ) : (
        <div id={`${id}-hint`}>
          <Conflict mine={value} theirs={theirs} onKeep={onKeep} />
        </div>
      )}
    </Stack>
  );
}

type ConflictProps = Pick<NoteEditorProps, 'onKeep'> & { mine: string; theirs: string };

function Conflict({ mine, theirs, onKeep }: ConflictProps) {
  const words = annotationWords();
  const canKeepBoth = mine.trim() && theirs && bothNotes(mine, theirs).length <= MAX_NOTE_LENGTH;
  const choices: NoteChoice[] = canKeepBoth ? ['both', 'mine', 'theirs'] : ['mine', 'theirs'];
  return (
    <Callout kind="alert" title={words.conflict}>
      <Stack gap="1" width="full" padding="3" borderRadius="md" bg="bg" color="fg">
        <Text textStyle="finePrint">{theirs ? words.theirs : words.removed}</Text>
        {theirs && (
          <Text dir="auto" whiteSpace="pre-wrap" overflowWrap="anywhere">
            {theirs}
          </Text>
        )}
      </Stack>
      <Flex wrap="wrap" gap="2">
        {choices.map((choice) => (
          <Button key={choice} variant="outline" size="sm" onClick={() => onKeep(choice)}>
            {words.keep[choice]}
          </Button>
        ))}
      </Flex>
    </Callout>
  );
}
