import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { firstName } from '../../messages/names';
import { inColumn } from '../../stories/frames';
import { portrait } from '../../stories/pictures';
import { userNamed } from '../../stories/users';
import { Avatar } from '../common/avatar';
import { SavedUsers } from './saved-users';

const meta = {
  title: 'Accounts/SavedUsers',
  component: SavedUsers,
  args: {
    users: ['Salma', 'Omar'].map(userNamed),
    renderAvatar: (user) => (
      <Avatar name={firstName(user)} src={user._id === 'Omar' ? portrait : undefined} />
    ),
    onPick: fn(),
    onDelete: fn(),
  },
  decorators: [inColumn('22rem')],
} satisfies Meta<typeof SavedUsers>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Two: Story = {};

export const ManyWithLongNames: Story = {
  args: {
    users: ['Abdelrahman-Mostafa', 'Salma', 'Omar', 'Mariam', 'Youssef', 'Nour'].map(userNamed),
  },
};
