import { chakra } from '@chakra-ui/react';
import { link } from '../../theme/recipes/typography';
import { AppLink } from './app-link';

/** A link to a page of the app that reads as text. */
export const TextLink = chakra(AppLink, link);
