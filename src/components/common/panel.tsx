import { chakra } from '@chakra-ui/react';
import { stack, surface } from '../../theme/styles';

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
    stacked: { true: { ...stack, gap: '3' } },
    /** Stays at the foot of the screen, clear of the navigation bar. */
    pinned: {
      true: {
        position: 'sticky',
        bottom: 'calc(var(--nav-bottom, 0px) + 0.5rem)',
        boxShadow: 'float',
      },
    },
  },
  defaultVariants: { density: 'roomy' },
});
