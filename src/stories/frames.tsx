import { Box } from '@chakra-ui/react';
import type { Decorator } from '@storybook/react-vite';

/** Parameters that give a story a frame of its own on its docs page, which it would cover otherwise. */
export const framed = (height: number) => ({
  docs: { story: { inline: false, height: `${height}px` } },
});

/** Spread into a story that has "Phone" in its name. It is then that narrow on its docs page too. */
export const onPhone = {
  globals: { viewport: { value: 'Phone' } },
  parameters: framed(640),
};

/** Spread into a story whose layout is another in a wide window. */
export const onDesktop = { globals: { viewport: { value: 'XLarge' } }, tags: ['!autodocs'] };

/** Spread into a story that is in Arabic whatever the toolbar says. A page has one language. */
export const inArabic = {
  globals: { language: 'ar' },
  parameters: framed(640),
};

/** Gives a component the width that it has in the app, if that is less than the reading column. */
export const inColumn = (width: string): Decorator =>
  function Column(Story) {
    return (
      <Box maxWidth={width} marginInline="auto">
        <Story />
      </Box>
    );
  };
