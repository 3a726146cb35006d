import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { loadPeopleWords } from '../../../messages/admin/people';
import { joinLink } from '../../../stories/administration';
import { inColumn } from '../../../stories/frames';
import { JoinLinkCard } from './join-link-card';

const meta = {
  title: 'Administration/People/JoinLinkCard',
  component: JoinLinkCard,
  args: {
    link: joinLink,
    address: `https://rounds.example/join/${joinLink._id}`,
    onWithdraw: fn(),
  },
  decorators: [inColumn('reading')],
  loaders: [loadPeopleWords],
} satisfies Meta<typeof JoinLinkCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
