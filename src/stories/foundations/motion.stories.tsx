import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { Button } from '../../components/common/button';
import { HOVER_SCALE, PRESS_SCALE } from '../../theme/tokens';
import { system } from '../../theme/system';
import { TokenTable, tokensOf } from './token-table';

/** None of this moves on a device that is set to reduce motion. */
export default { title: 'Foundations/Motion' } satisfies Meta;

const dot = { boxSize: '8', borderRadius: 'full', bg: 'primary.solid' };

export const Durations: StoryObj = {
  render: function Race() {
    const [isAcross, setAcross] = useState(false);
    return (
      <>
        <Button onClick={() => setAcross(!isAcross)}>Play</Button>
        <TokenTable
          tokens={tokensOf('durations')}
          renderSample={(name) => (
            <Box
              {...dot}
              marginInlineStart={isAcross ? '80%' : 0}
              transitionProperty="margin"
              transitionDuration={name}
            />
          )}
        />
      </>
    );
  },
};

export const Animations: StoryObj = {
  render: function Replay() {
    const [round, setRound] = useState(0);
    return (
      <Stack gap="6" align="flex-start">
        <Button onClick={() => setRound(round + 1)}>Play</Button>
        <Flex key={round} gap="8" wrap="wrap">
          {Object.keys(system._config.theme?.keyframes ?? {}).map((name) => (
            <Stack key={name} align="center" gap="4">
              <Box {...dot} animation={`${name} {durations.shared}`} />
              <Text fontSize="sm">{name}</Text>
            </Stack>
          ))}
        </Flex>
      </Stack>
    );
  },
};

export const HoverAndPress: StoryObj = {
  render: () => (
    <Button>
      Scales to {HOVER_SCALE} on hover or focus, and to {PRESS_SCALE} when pressed
    </Button>
  ),
};
