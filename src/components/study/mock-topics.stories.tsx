import type { Meta, StoryObj } from '@storybook/react-vite';
import { mockResult } from '../../stories/mocks';
import { MockTopics } from './mock-topics';

const meta = {
  title: 'Study/MockTopics',
  component: MockTopics,
  args: { topics: mockResult.topics },
} satisfies Meta<typeof MockTopics>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
