import { Stack, Text } from '@chakra-ui/react';
import { useState } from 'react';
import { fn } from 'storybook/test';
import { toAnswerFields } from '#contract/answers';
import type { Answer, OpenQuestion, PartReview, QuestionType, Verdict } from '#contract/questions';
import { AnswerConflict } from '../components/question/answer-conflict';
import { ExplanationPanel } from '../components/question/explanation-panel';
import { InteractionBar } from '../components/question/interaction-bar';
import { KeyPanel } from '../components/question/key-panel';
import { QuestionCard } from '../components/question/question-card';
import type { SaveState } from '../domain/outbox';
import { toggleReaction } from '../domain/reactions';
import type { Language } from '../messages';
import { sampleTallies } from './attempts';
import { graded, keys, questions } from './questions';
import { explanationMarkdown } from './texts';

const nerves = { 'Radial nerve': 'Wrist drop', 'Ulnar nerve': 'Claw hand' };

const insulin = {
  hormone: 'insulin',
  effect: 'lowers',
  chains: '2',
  kind: 'Peptide',
  promotes: ['Glycogenesis', 'Lipogenesis'],
};

interface Sample {
  right: Answer;
  wrong: Answer;
  /** What the platform says of the wrong answer's parts. */
  partReviews?: Record<string, PartReview>;
}

const answers: Record<QuestionType, Sample | null> = {
  multichoice: { right: { chosen: 'Sinoatrial node' }, wrong: { chosen: 'Bundle of His' } },
  truefalse: { right: { chosen: 'True' }, wrong: { chosen: 'False' } },
  multiselect: {
    right: { selected: ['Supraspinatus', 'Teres minor'] },
    wrong: { selected: ['Supraspinatus', 'Deltoid'] },
  },
  shortanswer: { right: { written: 'insulin' }, wrong: { written: 'glucagon' } },
  numerical: { right: { written: '5.6' }, wrong: { written: '56' } },
  essay: { right: { written: 'The pulse rises.' }, wrong: { written: 'The pulse falls.' } },
  richessay: {
    right: { composed: { html: '<p>The pulse <b>rises</b>.</p>', files: [] } },
    wrong: { composed: { html: '<p>The pulse <b>falls</b>.</p>', files: [] } },
  },
  match: {
    right: { placed: { ...nerves, 'Long thoracic nerve': 'Winged scapula' } },
    wrong: { placed: { ...nerves, 'Ulnar nerve': 'Wrist drop' } },
  },
  gapselect: {
    right: { placed: { in: 'mitral', out: 'aortic' } },
    wrong: { placed: { in: 'tricuspid', out: 'aortic' } },
  },
  cloze: {
    right: { filled: insulin },
    wrong: {
      filled: {
        ...insulin,
        hormone: 'glucagon',
        chains: '',
        promotes: ['Glycogenesis', 'Ketogenesis'],
      },
    },
    partReviews: {
      hormone: { verdict: 'incorrect', displayFeedback: 'That comes from alpha cells.' },
    },
  },
  quantity: {
    right: { filled: { number: '5.6', unit: 'L/min' } },
    wrong: { filled: { number: '5.6', unit: 'mL/min' } },
  },
  dragwords: {
    right: keys.dragwords.key,
    wrong: { placed: { in: 'tricuspid', out: 'aortic' } },
  },
  dragimage: {
    right: keys.dragimage.key,
    wrong: { placed: { ra: 'Left atrium', rv: 'Right ventricle', la: 'Right atrium' } },
  },
  markers: {
    right: {
      marked: {
        Apex: [[310, 334]],
        Aorta: [[334, 36]],
        Atrium: [
          [226, 140],
          [336, 140],
        ],
      },
    },
    wrong: {
      marked: {
        Aorta: [[226, 60]],
        Atrium: [
          [226, 140],
          [336, 250],
        ],
      },
    },
  },
  ordering: {
    right: keys.ordering.key,
    wrong: {
      ordered: ['Sinoatrial node', 'Bundle of His', 'Atrioventricular node', 'Purkinje fibres'],
    },
  },
  description: null,
  unsupported: null,
};

interface State {
  given?: 'right' | 'wrong';
  save?: SaveState;
  locked?: boolean;
  reopened?: boolean;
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
  'Marked and still open': { given: 'wrong', verdict: 'partial', reopened: true },
  'Not answered': { verdict: 'unanswered' },
  'Answer unavailable': { given: 'right', verdict: null },
  'Awaiting a teacher': { given: 'right', verdict: 'manual' },
} satisfies Record<string, State>;

type StateName = keyof typeof states;
const stateNames = Object.keys(states) as StateName[];
/** The rest differ from these only in the title bar, which is the same for every type. */
const mainStates: StateName[] = [
  'Unanswered',
  'Conflict',
  'Time up',
  'Partly correct',
  'Not answered',
];

interface SampleCardProps {
  type: QuestionType;
  state: StateName | 'Every state' | 'Main states';
  /** Read by Storybook's loader. Left out, it is the toolbar's. */
  interfaceLanguage?: Language;
  /** In place of the type's usual sample. */
  question?: OpenQuestion;
  onChange: (answer: Answer) => void;
}

/** A question card with its panels and its bar, as the attempt page puts them together. */
export function SampleCard({ state, ...props }: SampleCardProps) {
  if (state !== 'Every state' && state !== 'Main states')
    return <Card key={props.type + state} {...props} {...states[state]} />;
  return (
    <Stack gap="8">
      {(state === 'Every state' ? stateNames : mainStates).map((name, index) => (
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
  const first = given && sample ? sample[given] : null;
  const partReviews = given === 'wrong' ? sample?.partReviews : undefined;
  const question =
    verdict === undefined
      ? open
      : graded(open, verdict, { ...key, ...toAnswerFields(first), partReviews });
  const [answer, setAnswer] = useState(first);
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
      reopened={props.reopened}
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
        <AnswerConflict
          question={open}
          mine={answer}
          theirs={sample.wrong}
          onKeep={(side) => {
            if (side === 'theirs') setAnswer(sample.wrong);
            setSaveState('saved');
          }}
        />
      )}
      {question.isGraded && !isInformation && !props.reopened && (
        <KeyPanel
          question={question}
          asked={isAsked ? 'key' : undefined}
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
    state: { control: 'select', options: ['Every state', 'Main states', ...stateNames] },
    interfaceLanguage: { name: 'language', control: 'inline-radio', options: ['en', 'ar'] },
    question: hidden,
    onChange: hidden,
  } as const,
};
