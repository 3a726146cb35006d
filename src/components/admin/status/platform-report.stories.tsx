import type { Meta, StoryObj } from '@storybook/react-vite';
import { folderStatus, moodleStatus } from '../../../stories/administration';
import { PlatformReport } from './platform-report';

const meta = {
  title: 'Administration/Status/PlatformReport',
  component: PlatformReport,
  args: { status: folderStatus },
} satisfies Meta<typeof PlatformReport>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const OnMoodle: Story = { args: { status: moodleStatus } };
