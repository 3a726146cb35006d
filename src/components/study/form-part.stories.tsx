import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadStudyWords } from '../../messages/study';
import { inColumn } from '../../stories/frames';
import { FormPart } from './form-part';

const meta = {
  title: 'Study/FormPart',
  component: FormPart,
  args: { title: 'What it covers', children: <p>The controls go here.</p> },
  decorators: [inColumn('reading')],
  loaders: [loadStudyWords],
} satisfies Meta<typeof FormPart>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
