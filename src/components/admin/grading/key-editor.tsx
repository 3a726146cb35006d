import { Box, chakra, Stack } from '@chakra-ui/react';
import { useId, useState } from 'react';
import type { KeyedQuestion } from '#contract/grading';
import { gradingWords } from '../../../messages/admin/grading';
import { CheckField } from '../../common/check-field';
import { FormField, Textarea } from '../../common/form-field';
import { plainText, RichText } from '../../rich-text/rich-text';
import { Select } from '../../study/select';

const ChoiceRow = chakra('label', {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '3',
    minHeight: 'touch',
    paddingInline: '3',
    paddingBlock: '2',
    borderWidth: '1px',
    borderRadius: 'md',
    cursor: 'pointer',
    '& > input': { flexShrink: 0, boxSize: '5', accentColor: 'success.solid' },
    '&:has(:checked)': { bg: 'success.subtle', borderColor: 'success.muted' },
  },
});

interface KeyEditorProps {
  question: KeyedQuestion;
  /** In the question's `form`. Typed answers are its lines, blank ones too. */
  value: string[];
  onChange: (value: string[]) => void;
}

export function KeyEditor(props: KeyEditorProps) {
  const words = gradingWords.keys;
  const { question, value, onChange } = props;
  const { form } = question;
  if (form === 'fixed') return null;
  if (form === 'words' || form === 'numbers') {
    return (
      <FormField label={words.legends[form]} hint={words.hints[form]}>
        <Textarea
          value={value.join('\n')}
          onChange={({ target }) => onChange(target.value.split('\n'))}
        />
      </FormField>
    );
  }
  return (
    <chakra.fieldset minWidth={0}>
      <chakra.legend marginBottom="2" textStyle="label">
        {words.legends[form]}
      </chakra.legend>
      <Stack gap="2">{form === 'parts' ? <Parts {...props} /> : <Choices {...props} />}</Stack>
    </chakra.fieldset>
  );
}

/** One at a time unless more are asked for, or the wrong key would too easily stay ticked. */
function Choices({ question, value, onChange }: KeyEditorProps) {
  const name = useId();
  const [acceptsMore, setAcceptsMore] = useState(value.length > 1);
  const isSeveral = acceptsMore || question.form === 'allOf';
  const others = (id: string) => (isSeveral ? value.filter((one) => one !== id) : []);
  return (
    <>
      {question.choices.map(({ _id, displayLabel }) => (
        <ChoiceRow key={_id}>
          <input
            type={isSeveral ? 'checkbox' : 'radio'}
            name={name}
            checked={value.includes(_id)}
            onChange={({ target }) => onChange([...others(_id), ...(target.checked ? [_id] : [])])}
          />
          <Box minWidth={0}>
            <RichText html={displayLabel} />
          </Box>
        </ChoiceRow>
      ))}
      {question.form === 'anyOf' && (
        <CheckField
          label={gradingWords.keys.acceptMore}
          checked={acceptsMore}
          onChange={(checked) => {
            setAcceptsMore(checked);
            if (!checked) onChange(value.slice(-1));
          }}
        />
      )}
    </>
  );
}

function Parts({ question: { parts, choices }, value, onChange }: KeyEditorProps) {
  const words = gradingWords.keys;
  const options = choices.map(
    ({ _id, displayLabel }, at) => [_id, plainText(displayLabel) || words.choice(at + 1)] as const,
  );
  return parts.map((part, at) => (
    <Box
      key={part._id}
      display="grid"
      gridTemplateColumns={{ sm: '1fr 1fr' }}
      alignItems="center"
      gap="1"
    >
      <RichText html={part.displayLabel || words.part(at + 1)} />
      <Select
        label={plainText(part.displayLabel) || words.part(at + 1)}
        options={options.filter(([id]) => part.choices.includes(id))}
        value={value[at] ?? ''}
        onChange={(choice) => onChange(value.with(at, choice))}
      />
    </Box>
  ));
}
