import type { Meta, StoryObj } from '@storybook/react-vite';
import { portrait } from '../../stories/pictures';
import { Avatar } from './avatar';

const meta = {
  title: 'Common/Avatar',
  component: Avatar,
  args: { name: 'Salma' },
} satisfies Meta<typeof Avatar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Initial: Story = {};

export const Picture: Story = { args: { src: portrait } };
