import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { giftItem, nerveFields } from '../../../stories/content';
import { inColumn } from '../../../stories/frames';
import { QuestionForm } from './question-form';

const meta = {
  title: 'Administration/Content/QuestionForm',
  component: QuestionForm,
  args: {
    id: 'form',
    title: 'Question 1',
    edit: { fields: nerveFields },
    problems: [],
    readPicture: fn(),
    onChange: fn(),
    onDone: fn(),
  },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof QuestionForm>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Source: Story = {
  args: { edit: giftItem.edit ?? undefined, problems: giftItem.problems },
};
