import { chakra } from '@chakra-ui/react';
import { iconTile } from '../../theme/styles';

/** A tinted square behind an icon or an initial. */
export const IconTile = chakra('span', { base: iconTile });
