import { Stack, Text } from '@chakra-ui/react';
import { useState } from 'react';
import { fn } from 'storybook/test';
import { answerHtml } from '#contract/answers';
import type { Answer, OpenQuestion, QuestionType, Verdict } from '#contract/questions';
import { ConflictPanel } from '../components/question/conflict-panel';
import { ExplanationPanel } from '../components/question/explanation-panel';
import { InteractionBar } from '../components/question/interaction-bar';
import { KeyPanel } from '../components/question/key-panel';
import { QuestionCard } from '../components/question/question-card';
import type { SaveState } from '../domain/outbox';
import { toggleReaction } from '../domain/reactions';
import type { Language } from '../messages';
import { sampleTallies } from './attempts';
import { inColumn } from './frames';
import { graded, keys, questions } from './questions';
import { explanationMarkdown } from './texts';

const nerves = { 'Radial nerve': 'Wrist drop', 'Ulnar nerve': 'Claw hand' };

const answers: Record<QuestionType, { right: Answer; wrong: Answer } | null> = {
  multichoice: { right: { chosen: 'Sinoatrial node' }, wrong: { chosen: 'Bundle of His' } },
  truefalse: { right: { chosen: 'True' }, wrong: { chosen: 'False' } },
  multiselect: {
    right: { selected: ['Supraspinatus', 'Teres minor'] },
    wrong: { selected: ['Supraspinatus', 'Deltoid'] },
  },
  shortanswer: { right: { written: 'insulin' }, wrong: { written: 'glucagon' } },
  numerical: { right: { written: '5.6' }, wrong: { written: '56' } },
  essay: { right: { written: 'The pulse rises.' }, wrong: { written: 'The pulse falls.' } },
  match: {
    right: { placed: { ...nerves, 'Long thoracic nerve': 'Winged scapula' } },
    wrong: { placed: { ...nerves, 'Ulnar nerve': 'Wrist drop' } },
  },
  gapselect: {
    right: { placed: { in: 'mitral', out: 'aortic' } },
    wrong: { placed: { in: 'tricuspid', out: 'aortic' } },
  },
  description: null,
  unsupported: null,
};

interface State {
  given?: 'right' | 'wrong';
  save?: SaveState;
  locked?: boolean;
  /** Set in a review. Null where the platform keeps the verdict back. */
  verdict?: Verdict | null;
}

const states = {
  Unanswered: {},
  Saved: { given: 'right' },
  Saving: { given: 'right', save: 'saving' },
  'On this device only': { given: 'right', save: 'deviceOnly' },
  Conflict: { given: 'right', save: 'conflict' },
  Refused: { save: 'refused' },
  'Time up': { given: 'right', locked: true },
  Correct: { given: 'right', verdict: 'correct' },
  'Partly correct': { given: 'wrong', verdict: 'partial' },
  Incorrect: { given: 'wrong', verdict: 'incorrect' },
  'Not answered': { verdict: 'unanswered' },
  'Answer unavailable': { given: 'right', verdict: null },
  'Awaiting a teacher': { given: 'right', verdict: 'manual' },
} satisfies Record<string, State>;

type StateName = keyof typeof states;
const stateNames = Object.keys(states) as StateName[];

interface SampleCardProps {
  type: QuestionType;
  state: StateName | 'Every state';
  /** Read by Storybook's loader. Left out, it is the toolbar's. */
  interfaceLanguage?: Language;
  /** In place of the type's usual sample. */
  question?: OpenQuestion;
  onChange: (answer: Answer) => void;
}

/** A question card with its panels and its bar, as the attempt page puts them together. */
export function SampleCard({ state, ...props }: SampleCardProps) {
  if (state !== 'Every state')
    return <Card key={props.type + state} {...props} {...states[state]} />;
  return (
    <Stack gap="8">
      {stateNames.map((name, index) => (
        <Stack key={props.type + name}>
          <Text fontWeight="semibold">{name}</Text>
          <Card {...props} {...states[name]} slot={index + 1} />
        </Stack>
      ))}
    </Stack>
  );
}

function Card(props: Omit<SampleCardProps, 'state'> & State & { slot?: number }) {
  const { type, given, save = 'saved', verdict, slot = 1 } = props;
  const sample = answers[type];
  const open = { ...(props.question ?? questions[type]), slot };
  const key =
    verdict && verdict !== 'manual' && type in keys ? keys[type as keyof typeof keys] : {};
  const question = verdict === undefined ? open : graded(open, verdict, key);
  const [answer, setAnswer] = useState(given && sample ? sample[given] : null);
  const [saveState, setSaveState] = useState(save);
  const [tallies, setTallies] = useState(sampleTallies);
  const [isAsked, setAsked] = useState(false);
  const isInformation = type === 'description';

  return (
    <QuestionCard
      question={question}
      answer={answer}
      saveState={saveState}
      locked={props.locked}
      onChange={(next) => {
        setAnswer(next);
        props.onChange(next);
      }}
      footer={
        !isInformation && (
          <InteractionBar
            tallies={tallies}
            onReact={(reaction) => setTallies(toggleReaction(tallies, reaction))}
          />
        )
      }
    >
      {saveState === 'conflict' && answer && sample && (
        <ConflictPanel
          answers={{ mine: answerHtml(open, answer), theirs: answerHtml(open, sample.wrong) }}
          onKeep={(side) => {
            if (side === 'theirs') setAnswer(sample.wrong);
            setSaveState('saved');
          }}
        />
      )}
      {question.isGraded && !isInformation && (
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

const hidden = { table: { disable: true } };

/** Spread into the default export of stories that draw a `SampleCard`. */
export const sampleCardMeta = {
  component: SampleCard,
  args: { type: 'multichoice', state: 'Unanswered', onChange: fn() } satisfies SampleCardProps,
  argTypes: {
    type: { control: 'select', options: Object.keys(questions) },
    state: { control: 'select', options: ['Every state', ...stateNames] },
    interfaceLanguage: { name: 'language', control: 'inline-radio', options: ['en', 'ar'] },
    question: hidden,
    onChange: hidden,
  } as const,
  decorators: [inColumn('reading')],
};
