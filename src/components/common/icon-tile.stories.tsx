import type { Meta, StoryObj } from '@storybook/react-vite';
import { FileText, ListChecks } from 'lucide-react';
import { IconTile } from './icon-tile';

const meta = {
  title: 'Common/IconTile',
  component: IconTile,
  args: { colorPalette: 'primary', children: <ListChecks aria-hidden /> },
  argTypes: { colorPalette: { control: 'inline-radio', options: ['primary', 'neutral'] } },
} satisfies Meta<typeof IconTile>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Primary: Story = {};

export const Neutral: Story = {
  args: { colorPalette: 'neutral', children: <FileText aria-hidden /> },
};

export const LargeAndRound: Story = { args: { boxSize: '16', borderRadius: 'full' } };
