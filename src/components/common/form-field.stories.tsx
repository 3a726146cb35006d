import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import en from '#messages/en/index';
import { inColumn } from '../../stories/frames';
import { FormField, Input, Textarea } from './form-field';

/** A text field with its label, and a hint or an error. Its text is 16 px, or phones would zoom in. */
const meta = {
  title: 'Controls/Input',
  component: FormField,
  subcomponents: { Input, Textarea },
  args: { label: 'Admission year', required: false, children: <Input placeholder="e.g. 2024" /> },
  decorators: [inColumn('20rem')],
} satisfies Meta<typeof FormField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Optional: Story = {};

export const Filled: Story = { args: { children: <Input defaultValue="2024" /> } };

export const Password: Story = {
  args: {
    label: en.login.password,
    children: <Input type="password" defaultValue="stethoscope" />,
  },
};

export const Required: Story = { args: { required: true } };

export const WithHint: Story = { args: { hint: 'It is on your student card.' } };

export const Invalid: Story = {
  args: { error: en.setup.faults.badNumber },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('textbox')).toBeInvalid();
  },
};
