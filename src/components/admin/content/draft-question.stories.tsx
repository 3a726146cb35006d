import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { keylessItem } from '../../../stories/content';
import { inColumn } from '../../../stories/frames';
import { DraftQuestion } from './draft-question';

const meta = {
  title: 'Administration/Content/DraftQuestion',
  component: DraftQuestion,
  args: { item: keylessItem, slot: 2, number: '2', onMend: fn(), onRemovalChange: fn() },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof DraftQuestion>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Broken: Story = {};

export const Removed: Story = { args: { item: { ...keylessItem, isRemoved: true } } };
