import type { Meta, StoryObj } from '@storybook/react-vite';
import { Send } from 'lucide-react';
import { StatusCard } from './status-card';

const meta = {
  title: 'Administration/Status/StatusCard',
  component: StatusCard,
  args: { icon: Send, title: 'Telegram', level: 'problem' },
} satisfies Meta<typeof StatusCard>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
