import { Box, Flex } from '@chakra-ui/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { BREAKPOINTS } from '../../domain/constants';
import { TokenTable, tokensOf } from './token-table';

/** A step is a quarter of a rem. Corners, shadows and widths are here too. */
export default { title: 'Foundations/Spacing' } satisfies Meta;

const bar = (width: string) => <Box width={width} maxWidth="full" height="4" bg="primary.solid" />;

export const Steps: StoryObj = {
  render: () => (
    <TokenTable
      tokens={tokensOf('spacing').sort((a, b) => Number(a.name) - Number(b.name))}
      renderSample={bar}
    />
  ),
};

/** `touch` is the least that a finger needs, and `reading` a column of about 70 characters. */
export const Widths: StoryObj = {
  render: () => (
    <TokenTable
      tokens={tokensOf('sizes').filter(({ name }) => /^[a-z]+$/.test(name))}
      renderSample={bar}
    />
  ),
};

export const Corners: StoryObj = {
  render: () => (
    <TokenTable
      tokens={tokensOf('radii')}
      renderSample={(name) => <Box boxSize="16" bg="primary.muted" borderRadius={name} />}
    />
  ),
};

export const Shadows: StoryObj = {
  render: () => (
    <Flex gap="8" padding="6" wrap="wrap">
      {tokensOf('shadows').map(({ name }) => (
        <Box key={name} padding="8" bg="bg.raised" borderRadius="lg" boxShadow={name}>
          {name}
        </Box>
      ))}
    </Flex>
  ),
};

/** A window of exactly one of these widths still counts as the smaller size. */
export const Breakpoints: StoryObj = {
  render: () => (
    <TokenTable
      tokens={Object.entries(BREAKPOINTS).map(([name, width]) => ({ name, value: `${width}px` }))}
      renderSample={(name) =>
        bar(`${(100 * BREAKPOINTS[name as keyof typeof BREAKPOINTS]) / BREAKPOINTS.XXLarge}%`)
      }
    />
  ),
};
