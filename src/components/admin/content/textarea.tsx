import { Field } from '@ark-ui/react/field';
import { chakra } from '@chakra-ui/react';
import { textControl } from '../../../theme/styles';
import { FormField } from '../../common/form-field';
import { Select } from '../../study/select';

export const Textarea = chakra(Field.Textarea, {
  base: { ...textControl, display: 'block', fieldSizing: 'content', minHeight: '20', maxHeight: '60vh' },
});

interface SelectFieldProps<Value extends string> {
  label: string;
  hint?: string;
  /** Each value with its words. */
  options: [Value, string][];
  value: Value;
  onChange: (value: Value) => void;
}

export function SelectField<Value extends string>(props: SelectFieldProps<Value>) {
  const { label, hint, options, value, onChange } = props;
  return (
    <FormField label={label} hint={hint}>
      <Select
        label={label}
        options={options.map(([option, words]) => ({ value: option, label: words }))}
        value={value}
        onChange={(chosen) => onChange(chosen as Value)}
      />
    </FormField>
  );
}
