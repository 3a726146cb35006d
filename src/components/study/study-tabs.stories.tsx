import type { Meta, StoryObj } from '@storybook/react-vite';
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
} satisfies Meta<typeof StudyTabs>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
