import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, waitFor } from 'storybook/test';
import { answerHtml } from '#contract/answers';
import type { Answer, Question } from '#contract/questions';
import type { SaveState } from '../../domain/outbox';
import { toggleReaction } from '../../domain/reactions';
import en from '../../messages/en';
import { sampleTallies } from '../../stories/attempts';
import { inArabic, inColumn, onPhone } from '../../stories/frames';
import { awkwardQuestions, graded, questions, reviewed } from '../../stories/questions';
import { explanationMarkdown } from '../../stories/texts';
import { useLiveArg } from '../../stories/use-live-arg';
import { ConflictPanel } from './conflict-panel';
import { ExplanationPanel } from './explanation-panel';
import { InteractionBar } from './interaction-bar';
import { KeyPanel } from './key-panel';
import { QuestionCard, type QuestionCardProps } from './question-card';

const ELSEWHERE: Partial<Record<Question['type'], Answer>> = {
  multichoice: { chosen: 'Purkinje fibres' },
  truefalse: { chosen: 'False' },
  shortanswer: { written: 'glucagon' },
};

/** The card with its panels and its bar, as the attempt page puts them together. */
function AssembledCard(args: QuestionCardProps) {
  const { question } = args;
  const [answer, setAnswer] = useLiveArg(args.answer, (next) => next && args.onChange(next));
  const [saveState, setSaveState] = useLiveArg(args.saveState);
  const [tallies, setTallies] = useState(sampleTallies);
  const [isAsked, setAsked] = useState(false);
  const other = ELSEWHERE[question.type];
  const bar = (
    <InteractionBar
      tallies={tallies}
      onReact={(reaction) => setTallies(toggleReaction(tallies, reaction))}
    />
  );

  return (
    <QuestionCard
      {...args}
      answer={answer}
      saveState={saveState}
      onChange={setAnswer}
      footer={question.type !== 'description' && bar}
    >
      {saveState === 'conflict' && answer && other && (
        <ConflictPanel
          answers={{ mine: answerHtml(question, answer), theirs: answerHtml(question, other) }}
          onKeep={(side) => {
            if (side === 'theirs') setAnswer(other);
            setSaveState('saved');
          }}
        />
      )}
      {question.isGraded && (
        <KeyPanel
          question={question}
          asked={isAsked}
          onAsk={() => setAsked(true)}
          explanation={isAsked && <ExplanationPanel content={explanationMarkdown} />}
        />
      )}
    </QuestionCard>
  );
}

const card = (
  question: Question,
  answer: Answer | null = null,
  saveState: SaveState = 'saved',
) => ({ args: { question, answer, saveState } });

const { multichoice, truefalse, shortanswer } = questions;
const rightChoice = { chosen: 'Sinoatrial node' };
const wrongChoice = { chosen: 'Bundle of His' };

/** A question with its answer area. In these stories an open one can be answered, and a graded one explained. */
const meta = {
  title: 'Question/QuestionCard',
  component: QuestionCard,
  args: { question: multichoice, answer: null, saveState: 'saved', locked: false, onChange: fn() },
  argTypes: { saveState: { control: 'select', options: Object.keys(en.attempt.saveStates) } },
  decorators: [inColumn('reading')],
  render: (args) => <AssembledCard {...args} />,
} satisfies Meta<typeof QuestionCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Unanswered: Story = {};

export const Saved: Story = card(multichoice, rightChoice);

export const Saving: Story = card(multichoice, rightChoice, 'saving');

export const DeviceOnly: Story = card(multichoice, rightChoice, 'deviceOnly');

export const Conflict: Story = card(multichoice, rightChoice, 'conflict');

export const Refused: Story = card(multichoice, null, 'refused');

export const TimeUp: Story = { args: { answer: rightChoice, locked: true } };

export const Correct: Story = card(reviewed('multichoice', 'correct'), rightChoice);

export const Incorrect: Story = card(reviewed('multichoice', 'incorrect'), wrongChoice);

export const NotAnswered: Story = card(reviewed('multichoice', 'unanswered'));

export const Partial: Story = card(reviewed('multichoice', 'partial'), {
  chosen: 'Atrioventricular node',
});

export const AnswerUnavailable: Story = card(graded(multichoice, null), rightChoice);

export const Manual: Story = card(graded(multichoice, 'manual'), rightChoice);

export const TrueFalseUnanswered: Story = card(truefalse);

export const TrueFalseSaved: Story = card(truefalse, { chosen: 'True' });

export const TrueFalseSaving: Story = card(truefalse, { chosen: 'True' }, 'saving');

export const TrueFalseDeviceOnly: Story = card(truefalse, { chosen: 'True' }, 'deviceOnly');

export const TrueFalseConflict: Story = card(truefalse, { chosen: 'True' }, 'conflict');

export const TrueFalseCorrect: Story = card(reviewed('truefalse', 'correct'), { chosen: 'True' });

export const TrueFalseIncorrect: Story = card(reviewed('truefalse', 'incorrect'), {
  chosen: 'False',
});

export const TrueFalseNotAnswered: Story = card(reviewed('truefalse', 'unanswered'));

/** A teacher has changed the mark. */
export const TrueFalsePartial: Story = card(reviewed('truefalse', 'partial'), { chosen: 'False' });

export const TrueFalseAnswerUnavailable: Story = card(graded(truefalse, null), { chosen: 'True' });

export const TrueFalseManual: Story = card(graded(truefalse, 'manual'), { chosen: 'True' });

export const ShortAnswerUnanswered: Story = card(shortanswer);

export const ShortAnswerSaved: Story = card(shortanswer, { written: 'insulin' });

export const ShortAnswerSaving: Story = card(shortanswer, { written: 'insul' }, 'saving');

export const ShortAnswerDeviceOnly: Story = card(shortanswer, { written: 'insulin' }, 'deviceOnly');

export const ShortAnswerConflict: Story = card(shortanswer, { written: 'insulin' }, 'conflict');

export const ShortAnswerCorrect: Story = card(reviewed('shortanswer', 'correct'), {
  written: 'insulin',
});

export const ShortAnswerIncorrect: Story = card(reviewed('shortanswer', 'incorrect'), {
  written: 'glucagon',
});

export const ShortAnswerNotAnswered: Story = card(reviewed('shortanswer', 'unanswered'));

export const ShortAnswerPartial: Story = card(reviewed('shortanswer', 'partial'), {
  written: 'proinsulin',
});

export const ShortAnswerAnswerUnavailable: Story = card(graded(shortanswer, null), {
  written: 'insulin',
});

export const ShortAnswerManual: Story = card(graded(shortanswer, 'manual'), { written: 'insulin' });

export const SeveralChoices: Story = card(questions.multiselect);

export const Numerical: Story = card(questions.numerical);

export const Essay: Story = card(questions.essay);

export const Matching: Story = card(questions.match);

export const MissingWords: Story = card(questions.gapselect);

export const Description: Story = card(questions.description);

export const OnlyInMoodle: Story = card(questions.unsupported);

/** A type that came after this version of the app. */
export const UnknownType: Story = {
  ...card({ ...multichoice, type: 'hologram' as Question['type'] }),
  play: async ({ canvas }) => {
    await expect(canvas.getByText(en.question.needsNewerApp)).toBeVisible();
  },
};

export const LongText: Story = card(awkwardQuestions.long);

export const Arabic: Story = card(awkwardQuestions.arabic, { chosen: 'أيونان' });

export const TwentySixChoices: Story = {
  ...card(awkwardQuestions.manyChoices),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('radio', { name: 'z Ulna' })).toBeEnabled();
  },
};

export const Picture: Story = card(awkwardQuestions.picture);

export const Table: Story = card(awkwardQuestions.table);

export const Formulas: Story = {
  ...card(awkwardQuestions.tex),
  play: async ({ canvasElement }) => {
    await waitFor(() => expect(canvasElement.querySelectorAll('.katex')).toHaveLength(4));
  },
};

export const ArabicInterface: Story = {
  ...inArabic,
  ...card(graded(awkwardQuestions.arabic, 'incorrect', { correctChoice: 'أيونان' }), {
    chosen: 'أيون واحد',
  }),
};

export const EnglishQuestionInArabicInterface: Story = {
  ...inArabic,
  ...card(multichoice, rightChoice),
};

export const Phone: Story = {
  ...onPhone,
  ...card(reviewed('multichoice', 'incorrect'), wrongChoice),
};

export const PhoneLongText: Story = { ...onPhone, ...card(awkwardQuestions.long) };

export const PhoneTable: Story = { ...onPhone, ...card(awkwardQuestions.table) };

export const PhoneConflict: Story = { ...onPhone, ...card(multichoice, rightChoice, 'conflict') };

export const Choosing: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await expect(canvas.getByText('Not yet answered')).toBeVisible();
    await userEvent.click(canvas.getByText('Sinoatrial node'));
    await expect(args.onChange).toHaveBeenLastCalledWith(rightChoice);
    await expect(canvas.getByRole('radio', { name: 'b Sinoatrial node' })).toBeChecked();
    await expect(canvas.getByText('Answer saved')).toBeVisible();
  },
};

export const SettlingAConflict: Story = {
  ...card(multichoice, rightChoice, 'conflict'),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Use the other' }));
    await expect(canvas.getByRole('radio', { name: /Purkinje/ })).toBeChecked();
    await expect(canvas.queryByRole('alert')).not.toBeInTheDocument();
  },
};

export const AskingForAnExplanation: Story = {
  ...card(reviewed('multichoice', 'incorrect'), wrongChoice),
  play: async ({ canvas, userEvent }) => {
    await expect(canvas.getByRole('radio', { name: /Sinoatrial/ })).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: 'Ask ChatGPT' }));
    await canvas.findByRole('heading', { name: 'Why the sinoatrial node' });
  },
};
