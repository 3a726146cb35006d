import type { Target } from '#contract/standing';
import { paths } from './paths';

/** The address of the page in Rounds that shows a target. */
export const targetPath = ({ type, id }: Target): string => paths[type](id);
