import { Flex, Stack } from '@chakra-ui/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Download, Play } from 'lucide-react';
import { expect, fn } from 'storybook/test';
import { paths } from '../../domain/paths';
import en from '#messages/en/index';
import { longName } from '../../stories/texts';
import { Button, LinkButton } from './button';

const VARIANTS = ['solid', 'subtle', 'outline', 'ghost'] as const;
const TONES = ['primary', 'neutral', 'success', 'danger'] as const;

/** Every button in the app. `solid` is for the main step of a page. Each is at least 44 px square. */
const meta = {
  title: 'Controls/Button',
  component: Button,
  subcomponents: { LinkButton },
  args: { children: en.quiz.start, busy: false, disabled: false, onClick: fn() },
  argTypes: {
    variant: { control: 'inline-radio', options: VARIANTS },
    size: { control: 'inline-radio', options: ['sm', 'md', 'icon', 'largeIcon'] },
    tone: { control: 'inline-radio', options: TONES },
  },
} satisfies Meta<typeof Button>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Ready: Story = {};

export const Busy: Story = {
  args: { busy: true },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    await expect(args.onClick).not.toHaveBeenCalled();
    await expect(canvas.getByRole('button')).toHaveFocus();
  },
};

export const Disabled: Story = { args: { disabled: true } };

export const VariantsAndTones: Story = {
  args: { size: 'sm' },
  render: (args) => (
    <Stack gap="3">
      {TONES.map((tone) => (
        <Flex key={tone} gap="3" wrap="wrap">
          {VARIANTS.map((variant) => (
            <Button key={variant} {...args} variant={variant} tone={tone}>
              {variant}
            </Button>
          ))}
        </Flex>
      ))}
    </Stack>
  ),
};

export const Sizes: Story = {
  render: (args) => (
    <Flex gap="3" wrap="wrap">
      {(['md', 'sm'] as const).map((size) => (
        <Button key={size} {...args} size={size}>
          <Play aria-hidden /> {size}
        </Button>
      ))}
      {(['icon', 'largeIcon'] as const).map((size) => (
        <Button key={size} {...args} size={size} aria-label={size} title={size}>
          <Download aria-hidden />
        </Button>
      ))}
    </Flex>
  ),
};

export const Links: Story = {
  render: () => (
    <Flex gap="3" wrap="wrap">
      <LinkButton to={paths.home}>{en.goHome}</LinkButton>
      <LinkButton to="https://moodle.example" external variant="subtle">
        {en.quiz.openInMoodle}
      </LinkButton>
    </Flex>
  ),
};

export const LongLabel: Story = { args: { children: longName } };
