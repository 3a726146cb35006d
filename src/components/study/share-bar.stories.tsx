import type { Meta, StoryObj } from '@storybook/react-vite';
import { inColumn } from '../../stories/frames';
import { ShareBar } from './share-bar';

const meta = {
  title: 'Study/ShareBar',
  component: ShareBar,
  args: {
    name: 'Upper limb',
    share: 0.6,
    practise: { label: 'Practise Upper limb', to: '#' },
    children: '12 of 20 right',
  },
  decorators: [
    (Story) => (
      <ul>
        <Story />
      </ul>
    ),
    inColumn('reading'),
  ],
} satisfies Meta<typeof ShareBar>;
export default meta;

export const Usual: StoryObj<typeof meta> = {};
