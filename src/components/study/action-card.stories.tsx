import type { Meta, StoryObj } from '@storybook/react-vite';
import { Layers, Trash2 } from 'lucide-react';
import { onDesktop } from '../../stories/frames';
import { Button } from '../common/button';
import { ActionCard } from './action-card';

const meta = {
  title: 'Study/ActionCard',
  component: ActionCard,
  args: {
    icon: Layers,
    title: 'Export to Anki',
    children: 'A deck with pictures and your notes.',
    action: <Button>Download</Button>,
  },
} satisfies Meta<typeof ActionCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Grave: Story = {
  args: {
    icon: Trash2,
    tone: 'danger',
    title: 'Delete your account',
    children: 'It cannot be undone.',
    action: undefined,
  },
};

export const Desktop: Story = onDesktop;
