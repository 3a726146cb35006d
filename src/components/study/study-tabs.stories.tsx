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
      { label: 'Plans', to: '/study/plans' },
      { label: 'Mocks', to: '/study/mocks' },
      { label: 'Progress', to: '/study/progress' },
    ],
    currentPath: '/study/progress',
  },
  decorators: [inColumn('reading')],
  loaders: [loadStudyWords],
} satisfies Meta<typeof StudyTabs>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
