import { chakra } from '@chakra-ui/react';
import { surface } from '../../theme/styles';

/** The raised surface on which cards, forms and tables sit. */
export const Panel = chakra('div', {
  base: surface,
  variants: {
    density: {
      flush: {},
      tight: { padding: '3.5' },
      snug: { padding: { base: '4', sm: '5' } },
      roomy: { padding: { base: '4', sm: '6' } },
    },
  },
  defaultVariants: { density: 'roomy' },
});
