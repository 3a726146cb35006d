import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import type { OpenQuestion, QuestionType } from '#contract/questions';
import en from '#messages/en/index';
import { inArabic, onDesktop } from '../../stories/frames';
import { awkwardQuestions, questions } from '../../stories/questions';
import { sampleCardMeta, type SampleCard } from '../../stories/sample-card';

/** Content that strains the layout. */
export default {
  ...sampleCardMeta,
  title: 'Question/QuestionCard/Special cases',
} satisfies Meta<typeof SampleCard>;

type Story = StoryObj<typeof SampleCard>;

const showing = (name: keyof typeof awkwardQuestions): Story => ({
  args: { question: awkwardQuestions[name] },
  argTypes: { type: { control: false } },
});

export const LongText = showing('long');

export const Picture = showing('picture');

export const Table = showing('table');

export const PicturesAsChoices = showing('pictureChoices');

const pickingFirst = (name: 'longMatch' | 'longGap'): Story => ({
  ...showing(name),
  play: async ({ canvas, userEvent }) => {
    const [menu] = await canvas.findAllByRole('combobox');
    const label = awkwardQuestions[name].choices[0]?.displayLabel ?? '';
    if (menu) await userEvent.selectOptions(menu, label);
    const shown = canvas.getByText(label, { selector: 'div' });
    await expect(shown.scrollWidth).toBeLessThanOrEqual(shown.clientWidth);
  },
});

export const LongOptionsToMatch = pickingFirst('longMatch');

export const LongOptionsInAGap = pickingFirst('longGap');

/** Waits for the type's controls, which are fetched when first shown. */
const loaded = (name: keyof typeof awkwardQuestions): Story => ({
  ...showing(name),
  play: ({ canvas }) => waitFor(() => expect(canvas.queryAllByRole('status')).toEqual([])),
});

export const UnitsAsChoices = loaded('unitRadios');

export const PicturesToDrag = loaded('pictureItems');

export const CrowdedPicture = loaded('crowdedPicture');

export const PictureThatFailed = loaded('lostPicture');

export const WordsToDragInArabicInterface: Story = { ...loaded('arabicWords'), ...inArabic };

export const Formulas: Story = {
  ...showing('tex'),
  play: async ({ canvasElement }) => {
    await waitFor(() => expect(canvasElement.querySelectorAll('.katex')).toHaveLength(4));
  },
};

export const ArabicQuestion = showing('arabic');

export const ArabicInterface: Story = { ...ArabicQuestion, ...inArabic };

export const EnglishQuestionInArabicInterface: Story = {
  args: { state: 'Incorrect', interfaceLanguage: 'ar' },
  parameters: inArabic.parameters,
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('heading')).toHaveTextContent('السؤال');
  },
};

export const Desktop: Story = { ...onDesktop, args: { type: 'match', state: 'Conflict' } };

/** With room to read them, the labels are drawn on the picture. */
export const LabelsOnDesktop: Story = {
  ...onDesktop,
  args: { type: 'dragimage', state: 'Partly correct' },
  play: async ({ canvasElement }) => {
    await waitFor(() =>
      expect(canvasElement.querySelectorAll('[data-labelled=true]')).toHaveLength(4),
    );
  },
};

/** A type that came after this version of the app. */
export const UnknownType: Story = {
  args: { question: { ...questions.multichoice, type: 'hologram' as QuestionType } },
  play: async ({ canvas }) => {
    await expect(canvas.getByText(en.question.needsNewerApp)).toBeVisible();
  },
};

export const OnlyInMoodleGraded: Story = { args: { type: 'unsupported', state: 'Correct' } };

/** Shows the choices with these settings, and expects one of them to be read out as `name`. */
const choices = (settings: Partial<OpenQuestion>, name: string): Story => ({
  args: { question: { ...questions.multichoice, ...settings } },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('radio', { name })).toBeEnabled();
  },
});

export const TwentySixChoices = choices(awkwardQuestions.manyChoices, 'z Ulna');

export const Shuffled = choices({ choiceLayout: [3, 1, 0, 2] }, 'a Purkinje fibres');

export const Numbered = choices({ choiceNumbering: '123' }, '3 Bundle of His');

export const RomanNumerals = choices({ choiceNumbering: 'IIII' }, 'III Bundle of His');

export const ArabicLetters = choices({ choiceNumbering: 'abjad' }, 'ج Bundle of His');

export const Unlabelled: Story = {
  args: { question: { ...questions.multichoice, choiceNumbering: 'none' } },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('radio', { name: 'Bundle of His' })).toBeEnabled();
    await expect(canvas.getByRole('button', { name: en.question.strikeOut('3') })).toBeEnabled();
  },
};
