import type { Meta, StoryObj } from '@storybook/react-vite';
import { Search } from 'lucide-react';
import { IconButton } from './icon-button';

const meta = {
  title: 'Common/IconButton',
  component: IconButton,
  args: { icon: Search, label: 'Search' },
} satisfies Meta<typeof IconButton>;
export default meta;

export const Usual: StoryObj<typeof meta> = {};
