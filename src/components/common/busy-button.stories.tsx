import { Flex, Stack } from '@chakra-ui/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { onPhone } from '../../stories/frames';
import { longName } from '../../stories/texts';
import { BusyButton } from './busy-button';

const VARIANTS = ['solid', 'subtle', 'outline', 'ghost'] as const;

const meta = {
  title: 'Common/BusyButton',
  component: BusyButton,
  args: { children: 'Start New Attempt', busy: false, disabled: false, onClick: fn() },
  argTypes: {
    variant: { control: 'inline-radio', options: VARIANTS },
    size: { control: 'inline-radio', options: ['sm', 'md'] },
  },
} satisfies Meta<typeof BusyButton>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    await expect(args.onClick).toHaveBeenCalledOnce();
  },
};

export const Busy: Story = {
  args: { busy: true },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    await expect(args.onClick).not.toHaveBeenCalled();
    await expect(canvas.getByRole('button')).toHaveFocus();
  },
};

export const Disabled: Story = { args: { disabled: true } };

export const EveryVariant: Story = {
  render: (args) => (
    <Stack gap="3">
      {(['primary', 'neutral'] as const).map((palette) => (
        <Flex key={palette} gap="3" wrap="wrap">
          {VARIANTS.map((variant) => (
            <BusyButton key={variant} {...args} variant={variant} colorPalette={palette}>
              {variant}
            </BusyButton>
          ))}
        </Flex>
      ))}
    </Stack>
  ),
};

export const PhoneLongLabel: Story = { ...onPhone, args: { children: longName } };
