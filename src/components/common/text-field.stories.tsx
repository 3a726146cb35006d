import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { TextField } from './text-field';

const meta = {
  title: 'Common/TextField',
  component: TextField,
  args: { label: 'Name', hint: 'As it is on your card.', onChange: fn() },
} satisfies Meta<typeof TextField>;
export default meta;

export const Usual: StoryObj<typeof meta> = {};
