import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import type { EssayRules } from '#contract/essay-rules';
import { questions } from '../../../../stories/questions';
import { AnswerConflict } from '../../answer-conflict';
import { QuestionCard, type QuestionCardProps } from '../../question-card';

const html =
  '<p><b>Systole:</b> Ca<sup>2+</sup> enters the cell.</p><ul><li>Contraction</li><li>Ejection</li></ul>' +
  '<table><tbody><tr><th>Sound</th><td>S<sub>1</sub></td></tr></tbody></table>';

const withRules = (rules: Partial<EssayRules>) => ({
  ...questions.richessay,
  payload: { richessay: { format: 'editor' as const, needsText: true, template: '', ...rules } },
});

function Answerable(props: QuestionCardProps) {
  const [answer, setAnswer] = useState(props.answer);
  return <QuestionCard {...props} answer={answer} onChange={setAnswer} />;
}

const meta = {
  title: 'Question/Essay/Text',
  component: QuestionCard,
  render: (args) => <Answerable {...args} />,
  args: {
    question: withRules({ minWords: 50, maxWords: 200 }),
    answer: { composed: { html, files: [] } },
    onChange: fn(),
  },
} satisfies Meta<typeof QuestionCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Formatting: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByText('Ejection'));
    await userEvent.click(canvas.getByRole('button', { name: 'Bulleted list', pressed: true }));
    await expect(canvas.getAllByRole('listitem')).toHaveLength(1);
    await expect(canvas.getByRole('cell')).toHaveTextContent('S1');
  },
};

export const PlainBoxOverItsLimit: Story = {
  args: {
    question: withRules({ format: 'monospaced', maxWords: 3 }),
    answer: { composed: { html: '<p>The ventricles fill, then empty.</p>', files: [] } },
  },
  play: async ({ canvas }) => {
    await canvas.findByText('5 words · 2 too many');
  },
};

export const Locked: Story = {
  args: { locked: true },
  play: async ({ canvas }) => {
    await canvas.findByRole('table');
  },
};

export const SameTextWithOtherFiles: Story = {
  render: ({ question }) => (
    <AnswerConflict
      question={question}
      mine={{ composed: { html, files: [{ name: 'cycle.jpg', size: 412_000 }] } }}
      theirs={{ composed: { html, files: [] } }}
      onKeep={fn()}
    />
  ),
  play: async ({ canvas }) => {
    await expect(await canvas.findByRole('mark')).toHaveTextContent('cycle.jpg');
  },
};
