import type { Meta, StoryObj } from '@storybook/react-vite';
import { plan } from '../../stories/study-plans';
import { StudyShortcuts } from './study-shortcuts';

const meta = {
  title: 'Study/StudyShortcuts',
  component: StudyShortcuts,
} satisfies Meta<typeof StudyShortcuts>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithoutAPlan: Story = {};

export const WithAPlan: Story = { args: { plan } };
