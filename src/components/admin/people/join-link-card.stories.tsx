import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { joinLink } from '../../../stories/administration';
import { JoinLinkCard } from './join-link-card';

const meta = {
  title: 'Administration/People/JoinLinkCard',
  component: JoinLinkCard,
  args: {
    link: joinLink,
    address: `https://rounds.example/join/${joinLink._id}`,
    onWithdraw: fn(),
  },
} satisfies Meta<typeof JoinLinkCard>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
