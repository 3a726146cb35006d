import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { announcement } from '../../../stories/administration';
import { AnnouncementCard } from './announcement-card';

const meta = {
  title: 'Administration/Announcements/AnnouncementCard',
  component: AnnouncementCard,
  args: { announcement, onEdit: fn(), onWithdraw: fn() },
} satisfies Meta<typeof AnnouncementCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Withdrawn: Story = { args: { announcement: { ...announcement, isWithdrawn: true } } };
