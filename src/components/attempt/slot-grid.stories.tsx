import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { gradedSlots, openSlots } from '../../stories/attempts';
import { inColumn } from '../../stories/frames';
import { SlotGrid } from './slot-grid';

const meta = {
  title: 'Attempt/SlotGrid',
  component: SlotGrid,
  args: { slots: openSlots(3, 10), onPick: fn() },
  decorators: [inColumn('16rem')],
} satisfies Meta<typeof SlotGrid>;
export default meta;

type Story = StoryObj<typeof meta>;

export const PartlyAnswered: Story = {};

export const Flagged: Story = {
  args: { slots: openSlots(3, 5).map((slot) => ({ ...slot, flagged: slot.slot % 2 === 0 })) },
};

export const EveryVerdict: Story = { args: { slots: gradedSlots } };

export const WithInformation: Story = {
  args: { slots: [...openSlots(2, 4), { slot: 5, number: null, status: null }] },
};

export const ThreeDigits: Story = { args: { slots: openSlots(98, 105).slice(95) } };
