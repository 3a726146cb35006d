import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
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

/** These types fetch their controls when they are first shown. */
const inMainStates = (type: QuestionType): Story => ({
  args: { type, state: 'Main states' },
  tags: ['!autodocs'],
  play: ({ canvas }) => waitFor(() => expect(canvas.queryAllByRole('status')).toEqual([])),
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

export const Cloze = inMainStates('cloze');

export const NumberWithUnit = inMainStates('quantity');

export const DragWords = inMainStates('dragwords');

export const DragOntoImage = inMainStates('dragimage');

export const Markers = inMainStates('markers');

export const Ordering = inMainStates('ordering');

export const Description: Story = { args: { type: 'description' } };

export const OnlyInMoodle: Story = { args: { type: 'unsupported' } };
