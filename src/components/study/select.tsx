import { Box, chakra, type BoxProps } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import { textControl } from '../../theme/styles';
import { FormField } from '../common/form-field';

const Control = chakra('select', {
  base: {
    ...textControl,
    appearance: 'none',
    paddingInlineEnd: '9',
    textOverflow: 'ellipsis',
    cursor: 'pointer',
  },
});

interface SelectProps<Value extends string> extends Omit<BoxProps, 'onChange'> {
  label: string;
  /** Each value with its words. */
  options: (readonly [Value, string])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A short list of options, in the device's own picker. */
export function Select<Value extends string>(props: SelectProps<Value>) {
  const { label, options, value, onChange, ...layout } = props;
  const choose = (chosen: string) => onChange(chosen as Value);
  return (
    <Box position="relative" minWidth={0} {...layout}>
      <Control aria-label={label} value={value} onChange={({ target }) => choose(target.value)}>
        {options.map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </Control>
      <Box asChild position="absolute" top="3.5" insetInlineEnd="3" pointerEvents="none">
        <ChevronDown size={16} aria-hidden />
      </Box>
    </Box>
  );
}

/** The same under its label, for a form. */
export function SelectField<Value extends string>(props: SelectProps<Value> & { hint?: string }) {
  const { hint, ...select } = props;
  return (
    <FormField label={select.label} hint={hint}>
      <Select {...select} />
    </FormField>
  );
}
