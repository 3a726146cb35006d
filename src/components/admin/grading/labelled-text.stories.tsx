import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadGradingWords } from '../../../messages/admin/grading';
import { inColumn } from '../../../stories/frames';
import { LabelledText } from './labelled-text';

const meta = {
  title: 'Administration/Grading/LabelledText',
  component: LabelledText,
  args: { label: 'Key', html: 'Axillary nerve', tone: 'success' },
  decorators: [inColumn('reading')],
  loaders: [loadGradingWords],
} satisfies Meta<typeof LabelledText>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
