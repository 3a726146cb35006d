import { Box, chakra, type BoxProps } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import { textControl } from '../../theme/styles';

const Control = chakra('select', {
  base: {
    ...textControl,
    appearance: 'none',
    paddingInlineEnd: '9',
    textOverflow: 'ellipsis',
    cursor: 'pointer',
  },
});

interface SelectProps extends Omit<BoxProps, 'onChange'> {
  label: string;
  options: { value: string; label: string }[];
  value: string;
  onChange: (value: string) => void;
}

/** A short list of options, in the device's own picker. */
export function Select({ label, options, value, onChange, ...layout }: SelectProps) {
  return (
    <Box position="relative" minWidth={0} {...layout}>
      <Control aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </Control>
      <Box asChild position="absolute" top="3.5" insetInlineEnd="3" pointerEvents="none">
        <ChevronDown size={16} aria-hidden />
      </Box>
    </Box>
  );
}
