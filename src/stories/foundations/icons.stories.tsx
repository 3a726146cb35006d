import { Grid, Stack, Text } from '@chakra-ui/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import * as lucide from 'lucide-react';
import { expect } from 'storybook/test';

/** The Lucide icons that the app uses, read from its source. In Arabic, those that point turn round. */
export default { title: 'Foundations/Icons' } satisfies Meta;

const sources = import.meta.glob<string>(
  ['../../{components,pages}/**/*.tsx', '!**/*.stories.tsx'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);
const imported = Object.values(sources).flatMap(
  (source) => /import \{([^}]*)\} from 'lucide-react'/.exec(source)?.[1]?.match(/\w+/g) ?? [],
);
const icons = Object.entries(lucide).filter(([name]) => imported.includes(name));

export const Icons: StoryObj = {
  render: () => (
    <Grid as="ul" templateColumns="repeat(auto-fill, minmax(6.5rem, 1fr))" rowGap="6" columnGap="2">
      {(icons as [string, lucide.LucideIcon][]).map(([name, Icon]) => (
        <Stack as="li" key={name} align="center" textAlign="center">
          <Icon aria-hidden />
          <Text fontSize="xs" color="fg.muted" maxWidth="full">
            {name}
          </Text>
        </Stack>
      ))}
    </Grid>
  ),
  play: async ({ canvas }) => {
    await expect(canvas.getByText('GraduationCap')).toBeVisible();
  },
};
