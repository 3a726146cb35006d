import { chakra } from '@chakra-ui/react';

/** A tinted square behind an icon or an initial. */
export const IconTile = chakra('span', {
  base: {
    colorPalette: 'primary',
    display: 'grid',
    placeItems: 'center',
    flexShrink: 0,
    boxSize: '10',
    borderRadius: 'md',
    bg: 'colorPalette.subtle',
    color: 'colorPalette.fg',
    '& > svg': { boxSize: '50%' },
  },
});
