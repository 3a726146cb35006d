import { Heading, Stack, Text, type TextProps } from '@chakra-ui/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { TokenTable, tokensOf } from './token-table';

/** One typeface, for Latin and Arabic alike. A question's stem is never smaller than `reading`. */
export default { title: 'Foundations/Type' } satisfies Meta;

const specimens = (category: string, styleOf: (name: string) => TextProps): StoryObj => ({
  render: () => (
    <TokenTable
      tokens={tokensOf(category)}
      renderSample={(name) => (
        <Text {...styleOf(name)}>
          The cardiac cycle, 0.8 s · <bdi lang="ar">الدورة القلبية</bdi>
        </Text>
      )}
    />
  ),
});

export const Sizes = specimens('fontSizes', (fontSize) => ({ fontSize }));

export const Weights = specimens('fontWeights', (fontWeight) => ({ fontWeight }));

export const Families = specimens('fonts', (fontFamily) => ({ fontFamily }));

export const Headings: StoryObj = {
  render: () => (
    <Stack gap="3">
      {(['xl', 'lg', 'md', 'sm'] as const).map((size) => (
        <Heading key={size} size={size}>
          Heading, {size}
        </Heading>
      ))}
    </Stack>
  ),
};
