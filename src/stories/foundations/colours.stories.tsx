import { Box, Flex, Grid, Stack, Text } from '@chakra-ui/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { system } from '../../theme/system';
import { tokensOf } from './token-table';

/** Each colour is named for its job. A swatch shows the theme in use, above its values in both. */
export default { title: 'Foundations/Colours' } satisfies Meta;

function valuesOf(name: string): string {
  const token = system.tokens.getByName(`colors.${name}`);
  const themed = token?.extensions.conditions ?? { base: String(token?.value) };
  return Object.values<string>(themed).join(' · ');
}

function Swatches({ group }: { group: string }) {
  const colours = tokensOf('colors').filter(({ name }) => name.split('.')[0] === group);
  if (colours.length === 0) throw new Error(`The theme has no colours named ${group}.`);
  return (
    <Grid templateColumns="repeat(auto-fill, minmax(9rem, 1fr))" gap="4">
      {colours.map(({ name }) => (
        <div key={name}>
          <Box height="14" marginBottom="1" bg={name} borderWidth="1px" borderRadius="md" />
          <Text fontSize="sm" fontWeight="medium">
            {name}
          </Text>
          <Text fontSize="xs" color="fg.muted">
            {valuesOf(name)}
          </Text>
        </div>
      ))}
    </Grid>
  );
}

const PAIRS = [
  ['contrast', 'solid'],
  ['fg', 'subtle'],
] as const;

const palette = (group: string): StoryObj => ({
  render: () => (
    <Stack gap="4" colorPalette={group}>
      <Swatches group={group} />
      <Flex gap="4" wrap="wrap">
        {PAIRS.map(([text, fill]) => (
          <Text
            key={fill}
            padding="3"
            borderRadius="md"
            color={`colorPalette.${text}`}
            bg={`colorPalette.${fill}`}
          >
            {text} on {fill}
          </Text>
        ))}
      </Flex>
    </Stack>
  ),
});

/** Actions, links, and a question that is not graded yet. */
export const Primary = palette('primary');

/** A right answer, the highest grade, something that worked. */
export const Success = palette('success');

/** A wrong answer, a grade of 0, an error. */
export const Danger = palette('danger');

/** An attempt in progress, a question with no answer or no verdict, a warning. */
export const Warning = palette('warning');

export const Neutral = palette('neutral');

export const SurfacesTextAndBorders: StoryObj = {
  render: () => (
    <Stack gap="6">
      {['bg', 'fg', 'border'].map((group) => (
        <Swatches key={group} group={group} />
      ))}
    </Stack>
  ),
};
