import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { loadAnnouncementWords } from '../../../messages/admin/announcements';
import { announcement } from '../../../stories/administration';
import { inColumn } from '../../../stories/frames';
import { AnnouncementCard } from './announcement-card';

const meta = {
  title: 'Administration/Announcements/AnnouncementCard',
  component: AnnouncementCard,
  args: { announcement, onEdit: fn(), onWithdraw: fn() },
  decorators: [inColumn('reading')],
  loaders: [loadAnnouncementWords],
} satisfies Meta<typeof AnnouncementCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Withdrawn: Story = { args: { announcement: { ...announcement, isWithdrawn: true } } };
