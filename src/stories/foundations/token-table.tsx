import { Box, Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { system } from '../../theme/system';

/** The theme's own tokens of one kind, without those that Chakra derives from them. */
export function tokensOf(category: string) {
  const all = [...(system.tokens.categoryMap.get(category) ?? [])];
  return all
    .filter(([, { extensions }]) => !extensions.virtual && !extensions.negative)
    .map(([name, token]) => ({ name, value: String(token.originalValue) }));
}

interface TokenTableProps {
  tokens: { name: string; value: string }[];
  renderSample: (name: string) => ReactNode;
}

export function TokenTable({ tokens, renderSample }: TokenTableProps) {
  if (tokens.length === 0) throw new Error('The theme has no such tokens.');
  return tokens.map(({ name, value }) => (
    <Grid
      key={name}
      templateColumns="10rem minmax(0, 1fr)"
      alignItems="center"
      gap="4"
      paddingBlock="2"
      borderBottomWidth="1px"
    >
      <div>
        <Text fontWeight="medium">{name}</Text>
        <Text fontSize="xs" color="fg.muted">
          {value}
        </Text>
      </div>
      <Box>{renderSample(name)}</Box>
    </Grid>
  ));
}
