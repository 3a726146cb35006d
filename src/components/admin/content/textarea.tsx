import { Field } from '@ark-ui/react/field';
import { chakra } from '@chakra-ui/react';
import { textControl } from '../../../theme/styles';

export const Textarea = chakra(Field.Textarea, {
  base: {
    ...textControl,
    display: 'block',
    fieldSizing: 'content',
    minHeight: '20',
    maxHeight: '60vh',
  },
});
