import { chakra } from '@chakra-ui/react';
import { surface } from '../../theme/styles';

/** The raised surface on which cards, forms and tables sit. */
export const Panel = chakra('div', { base: { ...surface, padding: { base: '4', sm: '6' } } });
