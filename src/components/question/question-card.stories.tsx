import type { Meta, StoryObj } from '@storybook/react-vite';
import type { QuestionType } from '#contract/questions';
import { sampleCardMeta, type SampleCard } from '../../stories/sample-card';
import { QuestionCard } from './question-card';

/** Pick a type, a state and a language under Controls. Open questions can be answered. */
export default {
  ...sampleCardMeta,
  title: 'Question/QuestionCard/By type',
  subcomponents: { QuestionCard },
} satisfies Meta<typeof SampleCard>;

type Story = StoryObj<typeof SampleCard>;

const inEveryState = (type: QuestionType): Story => ({
  args: { type, state: 'Every state' },
  tags: ['!autodocs'],
});

export const Playground: Story = {};

export const MultipleChoice = inEveryState('multichoice');

export const TrueOrFalse = inEveryState('truefalse');

export const SeveralChoices = inEveryState('multiselect');

export const ShortAnswer = inEveryState('shortanswer');

export const Numerical = inEveryState('numerical');

export const Essay = inEveryState('essay');

export const Matching = inEveryState('match');

export const MissingWords = inEveryState('gapselect');

export const Description: Story = { args: { type: 'description' } };

export const OnlyInMoodle: Story = { args: { type: 'unsupported' } };
