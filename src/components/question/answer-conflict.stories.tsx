import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { questions } from '../../stories/questions';
import { AnswerConflict } from './answer-conflict';

/** Each type's own story shows it too. */
const meta = {
  title: 'Question/AnswerConflict',
  component: AnswerConflict,
  args: {
    question: questions.match,
    mine: { placed: { 'Radial nerve': 'Wrist drop', 'Ulnar nerve': 'Claw hand' } },
    theirs: { placed: { 'Radial nerve': 'Wrist drop', 'Long thoracic nerve': 'Claw hand' } },
    onKeep: fn(),
  },
} satisfies Meta<typeof AnswerConflict>;
export default meta;

export const SameChoiceInAnotherRow: StoryObj<typeof meta> = {};
