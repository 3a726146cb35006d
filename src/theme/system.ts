import { css } from '@emotion/css';
import { createSystem, defaultBaseConfig, type SystemStyleObject } from '@chakra-ui/react';
import { BREAKPOINTS } from '../domain/constants';
import { badge, heading, skeleton } from './recipes/content';
import { button, checkbox, field, input, link } from './recipes/controls';
import { combobox, dialog, tooltip } from './recipes/overlays';
import { focusRing } from './styles';
import { semanticTokens, tokens } from './tokens';

const above = (width: number) => `${width + 1}px`;

/** Built on Chakra's bare base: its stock theme would cost every student 15 kB and look like it. */
export const system = createSystem(defaultBaseConfig, {
  // Class names made by `classesOf` are inserted before Chakra could declare the layers' order.
  disableLayers: true,
  preflight: true,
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
    recipes: { badge, button, heading, input, link, skeleton },
    slotRecipes: { checkbox, combobox, dialog, field, tooltip },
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
  globalCss: {
    '*, *::before, *::after': {
      '--global-color-border': 'colors.border',
      _motionReduce: {
        animationDuration: '0.01ms !important',
        animationIterationCount: '1 !important',
        transitionDuration: '0.01ms !important',
      },
    },
    html: { fontFamily: 'body', fontWeight: 'normal', scrollPaddingBlock: '5rem' },
    body: {
      bg: 'bg',
      color: 'fg',
      overflowWrap: 'break-word',
      transition: 'background-color {durations.shared}',
    },
    ':where(:focus-visible)': focusRing,
    '[dir=rtl] :is(.lucide-arrow-left, .lucide-chevron-right, .lucide-log-out, .lucide-panel-left-close, .lucide-play, .lucide-send)':
      { transform: 'scaleX(-1)' },
    '::selection': { bg: 'primary.muted' },
  },
});

/**
 * Turns styles, tokens and all, into class names once. For what a page repeats hundreds of times:
 * with Chakra's components, a hundred question cards take seconds to draw on a phone.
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
