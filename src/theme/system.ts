import { createSystem, defaultBaseConfig } from '@chakra-ui/react';
import { BREAKPOINTS } from '../domain/constants';
import { combobox } from './recipes/combobox';
import { badge, heading, link } from './recipes/typography';
import { note } from './styles';
import { semanticTokens, tokens } from './tokens';

const above = (width: number) => `${width + 1}px`;

/** Built on Chakra's bare base: its stock theme would cost every student 15 kB and look like it. */
export const system = createSystem(defaultBaseConfig, {
  // In a layer, a style prop would lose to the static stylesheet.
  disableLayers: true,
  // `base.css` does this.
  preflight: false,
  theme: {
    tokens,
    semanticTokens,
    textStyles: {
      note: { value: note },
      finePrint: { value: { fontSize: 'xs', color: 'fg.muted' } },
      label: { value: { fontSize: 'sm', fontWeight: 'medium' } },
    },
    breakpoints: {
      sm: above(BREAKPOINTS.Small),
      md: above(BREAKPOINTS.Medium),
      lg: above(BREAKPOINTS.Large),
      xl: above(BREAKPOINTS.XLarge),
      '2xl': above(BREAKPOINTS.XXLarge),
    },
    // Those that Chakra's own components use. The rest are only compiled.
    recipes: { badge, heading, link },
    slotRecipes: { combobox },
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
