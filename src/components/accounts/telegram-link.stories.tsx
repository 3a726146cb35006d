import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import en from '#messages/en/index';
import { onPhone } from '../../stories/frames';
import { portrait } from '../../stories/pictures';
import { Avatar } from '../common/avatar';
import { TelegramConnect, TelegramWelcome } from './telegram-link';

function Welcome({ name = 'Salma', usesImage }: { name?: string; usesImage?: boolean }) {
  const [isUsed, setUsed] = useState(usesImage);
  return (
    <TelegramWelcome
      firstName={name}
      avatar={<Avatar name={name} src={usesImage === undefined ? undefined : portrait} />}
      usesImage={isUsed}
      onToggleImage={() => setUsed(!isUsed)}
      onChange={fn()}
    />
  );
}

const meta = {
  title: 'Accounts/TelegramConnect',
  component: TelegramConnect,
  subcomponents: { TelegramWelcome },
  args: {
    messenger: { kind: 'telegram', link: 'https://telegram.example/rounds_bot' },
    connecting: false,
    onCheck: fn(),
  },
} satisfies Meta<typeof TelegramConnect>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const SampleInbox: Story = { args: { messenger: { kind: 'inbox', link: null } } };

export const Checking: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await expect(canvas.getByRole('button', { name: 'Check' })).toBeDisabled();
    await userEvent.type(canvas.getByRole('textbox'), 'K7MQ{Enter}');
    await expect(args.onCheck).toHaveBeenCalledWith('K7MQ');
  },
};

export const Connecting: Story = { args: { connecting: true } };

export const Failed: Story = { args: { error: en.setup.faults.noTelegram } };

export const Connected: Story = { render: () => <Welcome usesImage={false} /> };

export const UsingItsImage: Story = { render: () => <Welcome usesImage /> };

export const PhoneConnectedWithoutAnImage: Story = {
  ...onPhone,
  render: () => <Welcome name="عبد الرحمن" />,
};
