import type { Meta, StoryObj } from '@storybook/react-vite';
import { portrait } from '../../stories/pictures';
import { Avatar } from './avatar';

const meta = {
  title: 'Common/Avatar',
  component: Avatar,
  args: { name: 'Salma', size: '10' },
  argTypes: { size: { control: 'inline-radio', options: ['8', '10', '16'] } },
} satisfies Meta<typeof Avatar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Initial: Story = {};

export const Picture: Story = { args: { src: portrait } };

export const Large: Story = { args: { src: portrait, size: '16' } };
