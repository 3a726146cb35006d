import { chakra, Flex, Stack, Text } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import { useId, useState } from 'react';
import type Squire from 'squire-rte';
import type { QuestionFields } from '#contract/content';
import { MAX_EDITED_CHOICES } from '#contract/content-rules';
import type { ChoiceNumbering } from '#contract/questions';
import {
  BLANK_CHOICE,
  isRight,
  withKey,
  withoutChoice,
  type EditedChoice,
} from '../../../domain/admin/content/fields';
import { choiceLetter } from '../../../domain/choices';
import { contentWords } from '../../../messages/admin/content';
import { Button } from '../../common/button';
import { CheckField } from '../../common/check-field';
import { Input } from '../../common/form-field';
import { IconButton } from '../../common/icon-button';
import { RichField } from './rich-field';

interface ChoiceFieldsProps {
  fields: QuestionFields;
  numbering?: ChoiceNumbering;
  onChange: (fields: QuestionFields) => void;
  onFocus: (editor: Squire) => void;
}

/** A question's choices with their key, or its accepted answers. */
export function ChoiceFields({ fields, numbering, onChange, onFocus }: ChoiceFieldsProps) {
  const words = contentWords.form;
  const { type, choices } = fields;
  const isWritten = type === 'shortanswer';
  const isFixed = type === 'truefalse';
  const groupId = useId();
  const [hasFeedback, setHasFeedback] = useState(choices.some(({ feedback }) => feedback));
  // The rows move up at each removal, and a rich field reads its text only once.
  const [removals, setRemovals] = useState(0);

  const change = (index: number, part: Partial<EditedChoice>) =>
    onChange({
      ...fields,
      choices: choices.map((one, at) => (at === index ? { ...one, ...part } : one)),
    });

  function row(choice: EditedChoice, index: number) {
    const letter = isWritten ? '' : choiceLetter(index, numbering === 'none' ? 'abc' : numbering);
    const named = isWritten ? words.answer(index + 1) : words.choice(letter);
    const name = isFixed ? (words.truth[index] ?? '') : named;
    const setText = (text: string) => change(index, { text });
    return (
      <Stack key={`${removals}:${index}`} gap="1">
        <Flex align="start" gap="1.5">
          {!isWritten && (
            <KeyMark data-right={isRight(type, choice)} flex={isFixed ? 1 : 'none'}>
              <input
                type={type === 'multiselect' ? 'checkbox' : 'radio'}
                name={groupId}
                aria-label={words.isRight(name)}
                checked={isRight(type, choice)}
                onChange={() => onChange(withKey(fields, index))}
              />
              {isFixed ? name : letter}
            </KeyMark>
          )}
          {isWritten && (
            <Input
              dir="auto"
              aria-label={name}
              value={choice.text}
              onChange={({ target }) => setText(target.value)}
            />
          )}
          {!isWritten && !isFixed && (
            <RichField label={name} html={choice.text} onChange={setText} onFocus={onFocus} />
          )}
          {!isFixed && (
            <IconButton
              icon={X}
              tone="neutral"
              label={words.removeChoice(name)}
              onClick={() => {
                setRemovals(removals + 1);
                onChange(withoutChoice(fields, index));
              }}
            />
          )}
        </Flex>
        {hasFeedback && (
          <Stack gap="1" paddingInlineStart="6" paddingBottom="2">
            <Text textStyle="note" aria-hidden>
              {words.feedbackOn(name)}
            </Text>
            <RichField
              label={words.feedbackOn(name)}
              html={choice.feedback}
              onChange={(feedback) => change(index, { feedback })}
              onFocus={onFocus}
            />
          </Stack>
        )}
      </Stack>
    );
  }

  const added = { ...BLANK_CHOICE, credit: isWritten ? 1 : 0 };
  return (
    <Stack role="group" aria-labelledby={groupId} gap="2">
      <Text id={groupId} textStyle="label">
        {isWritten ? words.answers : words.choices}
      </Text>
      {choices.map(row)}
      <Flex wrap="wrap" align="center" justify="space-between" columnGap="4">
        {!isFixed && choices.length < MAX_EDITED_CHOICES && (
          <Button
            variant="ghost"
            size="sm"
            onClick={() => onChange({ ...fields, choices: [...choices, added] })}
          >
            <Plus aria-hidden />
            {isWritten ? words.addAnswer : words.addChoice}
          </Button>
        )}
        {!choices.some(({ feedback }) => feedback) && (
          <CheckField
            label={words.choiceFeedback}
            checked={hasFeedback}
            onChange={setHasFeedback}
          />
        )}
      </Flex>
    </Stack>
  );
}

const KeyMark = chakra('label', {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '2',
    minHeight: 'touch',
    minWidth: '3.75rem',
    paddingInline: '2.5',
    borderRadius: 'md',
    bg: 'bg.muted',
    fontWeight: 'medium',
    cursor: 'pointer',
    '&[data-right=true]': { bg: 'success.subtle', color: 'success.fg' },
    '& input': { boxSize: '5', margin: 0, accentColor: 'success.solid' },
  },
});
