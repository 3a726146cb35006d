import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inColumn } from '../../../stories/frames';
import { FormatButtons, RichField } from './rich-field';

const meta = {
  title: 'Administration/Content/RichField',
  component: RichField,
  subcomponents: { FormatButtons },
  args: {
    label: 'Question',
    html: 'Which enzyme turns CO<sub>2</sub> into <b>bicarbonate</b>?',
    onChange: fn(),
    onFocus: fn(),
  },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof RichField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
