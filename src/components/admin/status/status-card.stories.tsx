import type { Meta, StoryObj } from '@storybook/react-vite';
import { Send } from 'lucide-react';
import { loadStatusWords } from '../../../messages/admin/status';
import { inColumn } from '../../../stories/frames';
import { StatusCard } from './status-card';

const meta = {
  title: 'Administration/Status/StatusCard',
  component: StatusCard,
  args: { icon: Send, title: 'Telegram', level: 'problem' },
  decorators: [inColumn('reading')],
  loaders: [loadStatusWords],
} satisfies Meta<typeof StatusCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
