import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inColumn } from '../../../stories/frames';
import { SelectField, Textarea } from './controls';

const meta = {
  title: 'Administration/Content/SelectField',
  component: SelectField,
  subcomponents: { Textarea },
  args: { label: 'Section', options: [['arm', 'Upper limb'], ['chest', 'Thorax']], value: 'arm', onChange: fn() },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof SelectField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
