import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import type { ChoiceNumbering } from '#contract/questions';
import en from '../../../messages/en';
import { inColumn } from '../../../stories/frames';
import { answerArgs } from '../../../stories/live-answer';
import { questions, reviewed } from '../../../stories/questions';
import { ChoiceList } from './choice-list';

const meta = {
  title: 'Question/Answers/ChoiceList',
  component: ChoiceList,
  args: {
    ...answerArgs(questions.multichoice),
    control: 'radio',
    prompt: 'Select one:',
    onPick: fn(),
  },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof ChoiceList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Radios: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('radio', { name: 'c Bundle of His' }));
    await expect(args.onPick).toHaveBeenCalledWith('Bundle of His');
  },
};

export const Checkboxes: Story = {
  args: {
    ...answerArgs(questions.multiselect, { selected: ['Supraspinatus'] }),
    control: 'checkbox',
    prompt: 'Select one or more:',
  },
};

export const Shuffled: Story = {
  args: answerArgs({ ...questions.multichoice, choiceLayout: [3, 1, 0, 2] }),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('radio', { name: 'a Purkinje fibres' })).toBeEnabled();
  },
};

export const Graded: Story = {
  args: answerArgs(reviewed('multichoice', 'incorrect'), { chosen: 'Bundle of His' }),
};

export const StruckOut: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const strike = canvas.getByRole('button', { name: en.question.strikeOut('a') });
    await userEvent.click(strike);
    await expect(strike).toBePressed();
    await expect(args.onPick).not.toHaveBeenCalled();
  },
};

const numbered = (choiceNumbering: ChoiceNumbering): Story => ({
  args: { question: { ...questions.multichoice, choiceNumbering } },
});

export const Numbered: Story = {
  ...numbered('123'),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('radio', { name: '3 Bundle of His' })).toBeEnabled();
  },
};

export const RomanNumerals = numbered('IIII');

export const ArabicLetters = numbered('abjad');

export const Unlabelled: Story = {
  ...numbered('none'),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('radio', { name: 'Bundle of His' })).toBeEnabled();
    await expect(canvas.getByRole('button', { name: en.question.strikeOut('3') })).toBeEnabled();
  },
};
