import { css } from '@emotion/css';
import {
  createSystem,
  defaultBaseConfig,
  type RecipeDefinition,
  type SystemStyleObject,
} from '@chakra-ui/react';
import { BREAKPOINTS } from '../domain/constants';
import { badge, heading, skeleton } from './recipes/content';
import { button, field, input, link } from './recipes/controls';
import { combobox, dialog, tooltip } from './recipes/overlays';
import { semanticTokens, tokens } from './tokens';

const recipes = { badge, button, heading, input, link, skeleton };
const above = (width: number) => `${width + 1}px`;

/** Built on Chakra's bare base: its stock theme would cost every student 15 kB and look like it. */
export const system = createSystem(defaultBaseConfig, {
  // Class names made by `classesOf` are inserted before Chakra could declare the layers' order.
  disableLayers: true,
  // `base.css` does this.
  preflight: false,
  theme: {
    tokens,
    semanticTokens,
    breakpoints: {
      sm: above(BREAKPOINTS.Small),
      md: above(BREAKPOINTS.Medium),
      lg: above(BREAKPOINTS.Large),
      xl: above(BREAKPOINTS.XLarge),
      '2xl': above(BREAKPOINTS.XXLarge),
    },
    recipes,
    slotRecipes: { combobox, dialog, field, tooltip },
    keyframes: {
      'fade-in': { from: { opacity: 0 } },
      rise: { from: { opacity: 0, transform: 'translateY(0.75rem)' } },
      drop: { from: { opacity: 0, transform: 'translateY(-0.75rem)' } },
      pulse: { '50%': { opacity: 0.5 } },
      ripple: { from: { transform: 'scale(0)' }, to: { transform: 'scale(1)', opacity: 0 } },
      bar: { '50%': { transform: 'scaleY(0.35)' } },
      dot: { '50%': { transform: 'scale(0.4)', opacity: 0.5 } },
    },
  },
});

/**
 * Turns styles, tokens and all, into class names once. For what a page repeats, and for the way from
 * signing in to a question: each Chakra component costs a slow phone about two milliseconds.
 */
export function classesOf<Slot extends string>(
  styles: Record<Slot, SystemStyleObject>,
): Record<Slot, string> {
  const classes = Object.entries<SystemStyleObject>(styles).map(([slot, style]) => [
    slot,
    css(system.css(style) as Parameters<typeof css>[0]),
  ]);
  return Object.fromEntries(classes) as Record<Slot, string>;
}

/** What a Chakra component would look like with these variants, for `classesOf`. */
export function lookOf(recipe: keyof typeof recipes, variants: object = {}): SystemStyleObject {
  return system.cva(recipes[recipe] as RecipeDefinition)(variants);
}
