import { Input } from '@chakra-ui/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import en from '../../messages/en';
import { inColumn } from '../../stories/frames';
import { FormField } from './form-field';

const meta = {
  title: 'Common/FormField',
  component: FormField,
  args: { label: 'Admission year', required: false, children: <Input placeholder="e.g. 2024" /> },
  decorators: [inColumn('20rem')],
} satisfies Meta<typeof FormField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Optional: Story = {};

export const Required: Story = { args: { required: true } };

export const WithHint: Story = { args: { hint: 'It is on your student card.' } };

export const Invalid: Story = {
  args: { error: en.setup.faults.badNumber },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('textbox')).toBeInvalid();
  },
};
