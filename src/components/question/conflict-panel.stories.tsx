import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { onPhone } from '../../stories/frames';
import { arabicHtml, longHtml, tableHtml } from '../../stories/texts';
import { ConflictPanel } from './conflict-panel';

const meta = {
  title: 'Question/ConflictPanel',
  component: ConflictPanel,
  args: { answers: { mine: 'Sinoatrial node', theirs: 'Bundle of His' }, onKeep: fn() },
} satisfies Meta<typeof ConflictPanel>;
export default meta;

type Story = StoryObj<typeof meta>;

export const TwoAnswers: Story = {};

export const OneCleared: Story = { args: { answers: { mine: '', theirs: 'Bundle of His' } } };

export const LongAndArabic: Story = { args: { answers: { mine: longHtml, theirs: arabicHtml } } };

export const PhoneWithTable: Story = {
  ...onPhone,
  args: { answers: { mine: tableHtml, theirs: 'None of these' } },
};
