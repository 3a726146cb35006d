import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { draft } from '../../../stories/content';
import { inColumn } from '../../../stories/frames';
import { DraftPages, DraftSummary } from './draft-summary';

const meta = {
  title: 'Administration/Content/DraftSummary',
  component: DraftSummary,
  subcomponents: { DraftPages },
  args: {
    items: draft.items,
    numbers: ['1', '2', '3'],
    problems: [],
    notes: [],
    lostMends: 1,
    onJump: fn(),
  },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof DraftSummary>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Pages: Story = {
  render: () => (
    <DraftPages
      numbers={Array.from({ length: 200 }, (_, at) => String(at + 1))}
      page={2}
      onChange={fn()}
    />
  ),
};
