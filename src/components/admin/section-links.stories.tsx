import type { Meta, StoryObj } from '@storybook/react-vite';
import { Activity, Flag, FolderOpen, Megaphone, Users } from 'lucide-react';
import { SectionLinks } from './section-links';

const meta = {
  title: 'Administration/SectionLinks',
  component: SectionLinks,
  args: {
    links: [
      { label: 'Announcements', to: '/announcements', icon: Megaphone },
      { label: 'Reports', to: '/reports', icon: Flag },
      { label: 'Content', to: '/admin/content', icon: FolderOpen },
      { label: 'People', to: '/admin/people', icon: Users },
      { label: 'Status', to: '/admin/status', icon: Activity },
    ],
    current: '/admin/people',
  },
  parameters: { isWide: true },
} satisfies Meta<typeof SectionLinks>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
