import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadStudyWords } from '../../messages/study';
import { inColumn } from '../../stories/frames';
import { mockResult } from '../../stories/mocks';
import { MockTopics } from './mock-topics';

const meta = {
  title: 'Study/MockTopics',
  component: MockTopics,
  args: { topics: mockResult.topics },
  decorators: [inColumn('reading')],
  loaders: [loadStudyWords],
} satisfies Meta<typeof MockTopics>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
