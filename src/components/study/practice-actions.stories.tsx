import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { onPhone } from '../../stories/frames';
import { PracticeActions } from './practice-actions';

const meta = {
  title: 'Study/PracticeActions',
  component: PracticeActions,
  args: { step: 'check', onSkip: fn(), onJudge: fn() },
} satisfies Meta<typeof PracticeActions>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Answered: Story = {};

export const Blank: Story = { args: { step: 'reveal' } };

export const Checking: Story = { args: { step: 'checking' } };

export const NotCheckedOnAPhone: Story = {
  ...onPhone,
  args: { step: 'retry', status: 'Could not check your answer. Moodle is not answering.' },
};

export const Checked: Story = { args: { step: 'next', status: 'Correct' } };

export const Last: Story = { args: { step: 'finish', status: 'Incorrect' } };

export const JudgingOnAPhone: Story = { ...onPhone, args: { step: 'judge' } };
