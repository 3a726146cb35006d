import { defineStyle } from '@chakra-ui/react';

export const ink = { base: '#ffe97a', _dark: '#5c4d00' };

/** A stem's highlights, and its words while the highlighter is on. */
export const highlightable = defineStyle({
  '& [data-lit], & [data-lit] .katex-display > .katex': {
    backgroundColor: ink,
    '@media (forced-colors: active)': { textDecoration: 'underline' },
  },
  '&[data-highlighting]': {
    lineHeight: 2,
    userSelect: 'none',
    touchAction: 'pan-y pinch-zoom',
    '& [data-word], & [data-lit]': { paddingBlock: '0.1875rem', cursor: 'pointer' },
    '& [data-word]': { outlineOffset: 0 },
  },
});
