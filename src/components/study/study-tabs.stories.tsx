import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadStudyWords } from '../../messages/study';
import { inColumn } from '../../stories/frames';
import { StudyTabs } from './study-tabs';

const meta = {
  title: 'Study/StudyTabs',
  component: StudyTabs,
  args: {
    tabs: [
      { label: 'Questions', to: '/study' },
      { label: 'Progress', to: '/study/progress' },
      { label: 'Reports', to: '/reports' },
    ],
    currentPath: '/study/progress',
  },
  decorators: [inColumn('reading')],
  loaders: [loadStudyWords],
} satisfies Meta<typeof StudyTabs>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
