import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inArabic } from '../../stories/frames';
import { CertaintyPicker } from './certainty-picker';

const meta = {
  title: 'Attempt/CertaintyPicker',
  component: CertaintyPicker,
  args: { value: undefined, onChange: fn() },
} satisfies Meta<typeof CertaintyPicker>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Unpicked: Story = {};

export const Locked: Story = { args: { value: 3, locked: true } };

export const Arabic: Story = { ...inArabic, args: { value: 2 } };
