import type { Meta, StoryObj } from '@storybook/react-vite';
import { TextLink } from './text-link';

const meta = {
  title: 'Common/TextLink',
  component: TextLink,
  args: { to: '/study', children: 'Open the review' },
} satisfies Meta<typeof TextLink>;
export default meta;

export const Usual: StoryObj<typeof meta> = {};
