import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inColumn } from '../../stories/frames';
import { Select } from './select';

const meta = {
  title: 'Controls/Select',
  component: Select,
  args: {
    label: 'Course',
    options: ['Anatomy', 'Physiology'].map((label) => ({ value: label, label })),
    value: 'Anatomy',
    onChange: fn(),
  },
  decorators: [inColumn('20rem')],
} satisfies Meta<typeof Select>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
