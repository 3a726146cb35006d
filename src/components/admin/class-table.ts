import { chakra } from '@chakra-ui/react';

/** A row for each student. Its cells are plain elements, since a class may have thousands. */
export const ClassTable = chakra('table', {
  base: {
    width: 'full',
    borderCollapse: 'collapse',
    fontSize: 'sm',
    '& :is(th, td)': { paddingBlock: '2' },
    '& thead th': { color: 'fg.muted', fontSize: 'xs', fontWeight: 'medium' },
    '& tbody tr': { borderTopWidth: '1px' },
    '& tbody th': { fontWeight: 'medium' },
    '& small': { display: 'block', color: 'fg.muted', fontWeight: 'normal' },
  },
});
