import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadAdminWords } from '../../../messages/admin/frame';
import { loadStatusWords } from '../../../messages/admin/status';
import { folderStatus, moodleStatus } from '../../../stories/administration';
import { inColumn } from '../../../stories/frames';
import { PlatformReport } from './platform-report';

const meta = {
  title: 'Administration/Status/PlatformReport',
  component: PlatformReport,
  args: { status: folderStatus },
  decorators: [inColumn('reading')],
  loaders: [loadAdminWords, loadStatusWords],
} satisfies Meta<typeof PlatformReport>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const OnMoodle: Story = { args: { status: moodleStatus } };
