import type { Meta, StoryObj } from '@storybook/react-vite';
import en from '#messages/en/index';
import { countOutcomes } from '../../domain/score';
import { gradedSlots } from '../../stories/attempts';
import { Button } from '../common/button';
import { ScoreCard } from './score-card';

const meta = {
  title: 'Attempt/ScoreCard',
  component: ScoreCard,
  args: { grade: '5.5/10', share: 0.55, counts: countOutcomes(gradedSlots) },
} satisfies Meta<typeof ScoreCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const EveryOutcome: Story = { args: { children: <Button>{en.attempt.practise}</Button> } };

export const FullMarks: Story = {
  args: { grade: '10/10', share: 1, counts: countOutcomes(gradedSlots.slice(6)) },
};

export const GradeOnly: Story = { args: { counts: [] } };

export const NoGradeYet: Story = { args: { grade: en.quiz.noGrade, share: undefined } };
