import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inColumn } from '../../stories/frames';
import { Select, SelectField } from './select';

const meta = {
  title: 'Controls/Select',
  component: Select,
  subcomponents: { SelectField },
  args: {
    label: 'Course',
    options: ['Anatomy', 'Physiology'].map((label) => [label, label] as const),
    value: 'Anatomy',
    onChange: fn(),
  },
  decorators: [inColumn('20rem')],
} satisfies Meta<typeof Select>;
export default meta;

export const Default: StoryObj<typeof meta> = {};

export const InAForm: StoryObj<typeof meta> = {
  render: (args) => <SelectField {...args} hint="Only its students are told." />,
};
