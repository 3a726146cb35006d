/** Model-written sample questions, there to show layout. They are not teaching material. */

import { GAP_ATTRIBUTE } from '#contract/constants';
import type {
  GradedQuestion,
  OpenQuestion,
  Part,
  QuestionType,
  Verdict,
} from '#contract/questions';
import { plainText } from '../components/rich-text/rich-text';
import { cellHtml, heartHtml, pictureHtml } from './pictures';
import { arabicHtml, longHtml, tableHtml, texHtml } from './texts';

/** Each choice's id is its label, so that a story's answer reads plainly. */
function question(type: QuestionType, displayText: string, labels: string[] = []): OpenQuestion {
  return {
    _id: type,
    slot: 1,
    number: '1',
    type,
    text: plainText(displayText),
    displayText,
    choices: labels.map((label) => ({ _id: label, displayLabel: label })),
    choiceLayout: labels.map((_, index) => index),
    parts: [],
    maxMark: 1,
    link: null,
    interactions: null,
    interactionProfile: null,
    chosen: null,
    written: null,
    isGraded: false,
  };
}

function withParts(whole: OpenQuestion, labels: string[]): OpenQuestion {
  const choices = whole.choices.map(({ _id }) => _id);
  return { ...whole, parts: labels.map((label) => ({ _id: label, displayLabel: label, choices })) };
}

/** Parts with no label of their own. Each lists its choices, and the question gets them all. */
function withGaps(
  type: QuestionType,
  stem: string,
  gaps: Record<string, Partial<Part>>,
  uses?: number,
): OpenQuestion {
  const parts = Object.entries(gaps).map(([_id, part]) => ({
    _id,
    displayLabel: '',
    choices: [],
    ...part,
  }));
  const whole = question(type, stem, [...new Set(parts.flatMap(({ choices }) => choices))]);
  return { ...whole, parts, choices: whole.choices.map((choice) => ({ ...choice, uses })) };
}

const valves = { choices: ['aortic', 'mitral', 'pulmonary', 'tricuspid'] };
const chambers = { choices: ['Left atrium', 'Left ventricle', 'Right atrium', 'Right ventricle'] };

const gap = (id: string) => `<span ${GAP_ATTRIBUTE}="${id}"></span>`;

const BONES =
  'Atlas Axis Calcaneus Capitate Clavicle Cuboid Ethmoid Femur Fibula Hamate Humerus Hyoid Incus Lunate Malleus Mandible Navicular Patella Pisiform Radius Scaphoid Scapula Stapes Talus Tibia Ulna';

export const questions = {
  multichoice: question('multichoice', 'Which structure normally sets the heart rate?', [
    'Atrioventricular node',
    'Sinoatrial node',
    'Bundle of His',
    'Purkinje fibres',
  ]),
  truefalse: question('truefalse', 'The pulmonary veins carry oxygenated blood.', [
    'True',
    'False',
  ]),
  shortanswer: question('shortanswer', 'Which hormone do pancreatic beta cells secrete?'),
  multiselect: question('multiselect', 'Which muscles belong to the rotator cuff?', [
    'Supraspinatus',
    'Deltoid',
    'Teres minor',
    'Teres major',
  ]),
  numerical: question(
    'numerical',
    'At 70 mL a beat and 80 beats a minute, what is the cardiac output in L/min?',
  ),
  essay: question('essay', 'Describe how the body responds to losing a litre of blood.'),
  match: withParts(
    question('match', 'Match each nerve to the sign of its injury.', [
      'Claw hand',
      'Winged scapula',
      'Wrist drop',
    ]),
    ['Radial nerve', 'Ulnar nerve', 'Long thoracic nerve'],
  ),
  gapselect: withGaps(
    'gapselect',
    `<p>Blood enters the left ventricle through the ${gap('in')} valve and leaves through the ${gap('out')} valve.</p>`,
    { in: valves, out: valves },
  ),
  cloze: withGaps(
    'cloze',
    `<p>Beta cells secrete ${gap('hormone')}, which ${gap('effect')} blood glucose. Its molecule has ${gap('chains')} chains.</p><p>It is a: ${gap('kind')}</p><p>It promotes: ${gap('promotes')}</p>`,
    {
      hormone: { control: 'text' },
      effect: { control: 'menu', choices: ['raises', 'lowers'] },
      chains: { control: 'number' },
      kind: { control: 'radios', choices: ['Peptide', 'Steroid'] },
      promotes: { control: 'checkboxes', choices: ['Glycogenesis', 'Ketogenesis', 'Lipogenesis'] },
    },
  ),
  quantity: withGaps(
    'quantity',
    'At 70 mL a beat and 80 beats a minute, what is the cardiac output?',
    {
      number: { control: 'number' },
      unit: { control: 'menu', choices: ['L/min', 'mL/min'] },
    },
  ),
  dragwords: withGaps(
    'dragwords',
    `<p>Blood enters the left ventricle through the ${gap('in')} valve and leaves through the ${gap('out')} valve during ${gap('phase')}.</p>`,
    { in: valves, out: valves, phase: { choices: ['diastole', 'systole'] } },
    1,
  ),
  dragimage: {
    ...withGaps(
      'dragimage',
      'Label the chambers of the heart.',
      { ra: chambers, rv: chambers, la: chambers, lv: chambers },
      1,
    ),
    displayPicture: heartHtml,
    payload: {
      dragimage: { places: { ra: [30, 114], rv: [30, 224], la: [426, 114], lv: [426, 224] } },
    },
  },
  markers: {
    ...question('markers', 'Mark the apex, the aorta and both atria.'),
    displayPicture: heartHtml,
    choices: [
      { _id: 'Apex', displayLabel: 'Apex', uses: 1 },
      { _id: 'Aorta', displayLabel: 'Aorta', uses: 1 },
      { _id: 'Atrium', displayLabel: 'Atrium', uses: 2 },
    ],
    choiceLayout: [0, 1, 2],
  },
  richessay: {
    ...question('richessay', 'Compare the two phases of the cardiac cycle.'),
    payload: { richessay: { format: 'editor', needsText: true, template: '' } },
  },
  ordering: question('ordering', 'Put these in the order in which an impulse reaches them.', [
    'Bundle of His',
    'Sinoatrial node',
    'Purkinje fibres',
    'Atrioventricular node',
  ]),
  description: {
    ...question(
      'description',
      `<p>The next three questions are about this patient.</p>${longHtml}`,
    ),
    number: null,
    maxMark: null,
  },
  unsupported: {
    ...question('unsupported', 'Drag each label onto its chamber of the heart.'),
    link: 'https://moodle.example/mod/quiz/attempt.php?attempt=1',
  },
} satisfies Record<QuestionType, OpenQuestion>;

const longOptions = [
  'The right ventricle has infarcted, so that too little blood crosses the lungs to fill the left ventricle',
  'A papillary muscle has ruptured, so that much of each stroke volume returns to the left atrium',
];
const cells = [cellHtml('lymphocyte'), cellHtml('neutrophil')];
const crowd = BONES.split(' ').slice(0, 8);

export const awkwardQuestions = {
  longMatch: withParts(question('match', 'Match each finding to its cause.', longOptions), [
    'Clear lungs and full neck veins',
    'A new murmur',
  ]),
  longGap: withGaps('gapselect', `<p>His pressure is low. ${gap('why')} He needs fluid.</p>`, {
    why: { choices: longOptions },
  }),
  unitRadios: withGaps('quantity', questions.quantity.displayText, {
    number: { control: 'number' },
    unit: { control: 'radios', choices: ['L/min', 'mL/min'] },
  }),
  pictureChoices: question('multichoice', 'Which is the neutrophil?', cells),
  pictureItems: {
    ...withGaps('dragimage', 'Put a neutrophil beside the right atrium.', {
      ra: { choices: cells },
      lv: { choices: cells },
    }),
    displayPicture: heartHtml,
    payload: { dragimage: { places: { ra: [26, 88], lv: [426, 198] } } },
  } satisfies OpenQuestion,
  crowdedPicture: {
    ...withGaps(
      'dragimage',
      'These places are closer than a fingertip.',
      Object.fromEntries(crowd.map((bone) => [bone, { choices: crowd }])),
      1,
    ),
    displayPicture: heartHtml,
    payload: {
      dragimage: {
        places: Object.fromEntries(
          crowd.map((bone, at) => [bone, [200 + (at % 2) * 50, 110 + at * 14]]),
        ),
      },
    },
  } satisfies OpenQuestion,
  lostPicture: { ...questions.dragimage, displayPicture: pictureHtml('failed') },
  arabicWords: withGaps(
    'dragwords',
    `<p>يدخل الدم البطين الأيسر عبر الصمام ${gap('in')} ويخرج منه عبر الصمام ${gap('out')}.</p>`,
    Object.fromEntries(
      ['in', 'out'].map((id) => [id, { choices: ['الأبهري', 'التاجي', 'الرئوي'] }]),
    ),
  ),
  long: question('multichoice', `${longHtml}<p>What best explains his blood pressure?</p>`, [
    'The right ventricle has infarcted, so that too little blood crosses the lungs to fill the left ventricle, and his slow pulse cannot make up for it',
    'A papillary muscle has ruptured, so that much of each stroke volume returns to the left atrium',
    'Pneumonoultramicroscopicsilicovolcanoconiosis',
  ]),
  arabic: question('multichoice', `${arabicHtml}<p>كم أيون بوتاسيوم تنقل إلى داخلها؟</p>`, [
    'أيون واحد',
    'أيونان',
    'ثلاثة أيونات',
    'لا تنقل K<sup>+</sup>',
  ]),
  manyChoices: question('multichoice', 'Which is the smallest bone in the body?', BONES.split(' ')),
  picture: question('multichoice', `<p>What is this rhythm?</p>${pictureHtml('loaded')}`, [
    'Sinus rhythm',
    'Atrial fibrillation',
  ]),
  table: question('multichoice', `<p>What was the disorder on admission?</p>${tableHtml}`, [
    'Metabolic acidosis',
    'Respiratory acidosis',
  ]),
  tex: question('multichoice', `${texHtml}<p>which ratio gives a pH of 7.4?</p>`, [
    String.raw`\(\frac{10}{1}\)`,
    String.raw`\(\frac{20}{1}\)`,
  ]),
};

export const keys = {
  multichoice: {
    correctChoice: 'Sinoatrial node',
    displayGeneralFeedback: 'The sinoatrial node depolarises fastest, so it fires first.',
  },
  truefalse: { correctChoice: 'True' },
  shortanswer: { correctAnswer: 'insulin' },
  multiselect: {
    correctChoices: ['Supraspinatus', 'Teres minor'],
    displayCorrectAnswer: 'Supraspinatus, Teres minor',
  },
  numerical: { correctAnswer: '5.6' },
  match: {
    key: {
      placed: {
        'Radial nerve': 'Wrist drop',
        'Ulnar nerve': 'Claw hand',
        'Long thoracic nerve': 'Winged scapula',
      },
    },
    displayCorrectAnswer:
      'Radial nerve → Wrist drop, Ulnar nerve → Claw hand, Long thoracic nerve → Winged scapula',
  },
  gapselect: {
    key: { placed: { in: 'mitral', out: 'aortic' } },
    displayCorrectAnswer: 'mitral, aortic',
  },
  cloze: {
    key: {
      filled: {
        hormone: { text: 'insulin' },
        effect: { choices: ['lowers'] },
        chains: { text: '2' },
        kind: { choices: ['Peptide'] },
        promotes: { choices: ['Glycogenesis', 'Lipogenesis'] },
      },
    },
    displayCorrectAnswer: 'insulin; lowers; 2; Peptide; Glycogenesis, Lipogenesis',
  },
  quantity: {
    key: { filled: { number: { text: '5.6' }, unit: { choices: ['L/min'] } } },
    displayCorrectAnswer: '5.6 L/min',
  },
  dragwords: {
    key: { placed: { in: 'mitral', out: 'aortic', phase: 'systole' } },
    displayCorrectAnswer: 'mitral, aortic, systole',
  },
  dragimage: {
    key: {
      placed: {
        ra: 'Right atrium',
        rv: 'Right ventricle',
        la: 'Left atrium',
        lv: 'Left ventricle',
      },
    },
    displayCorrectAnswer: 'Right atrium, Right ventricle, Left atrium, Left ventricle',
  },
  markers: {
    key: {
      marked: {
        isWhole: true,
        zones: [
          { choice: 'Apex', shape: { centre: [310, 330], radius: 24 } },
          {
            choice: 'Aorta',
            shape: {
              corners: [
                [286, 16],
                [384, 16],
                [384, 76],
                [286, 76],
              ],
            },
          },
          { choice: 'Atrium', shape: { centre: [226, 132], radius: 36 } },
          { choice: 'Atrium', shape: { centre: [336, 132], radius: 36 } },
        ],
      },
    },
    displayCorrectAnswer: 'Apex, Aorta, Atrium, Atrium',
  },
  ordering: {
    key: {
      ordered: ['Sinoatrial node', 'Atrioventricular node', 'Bundle of His', 'Purkinje fibres'],
    },
    displayCorrectAnswer: 'Sinoatrial node, Atrioventricular node, Bundle of His, Purkinje fibres',
  },
} satisfies Partial<Record<QuestionType, Partial<GradedQuestion>>>;

const marks = { correct: 1, partial: 0.5, incorrect: 0, unanswered: 0, manual: null };

/** A question in review. With no verdict and nothing shown, the platform has kept both back. */
export function graded(
  open: OpenQuestion,
  verdict: Verdict | null,
  shown: Partial<GradedQuestion> = {},
): GradedQuestion {
  return {
    ...open,
    isGraded: true,
    verdict,
    mark: verdict && marks[verdict],
    correctChoice: null,
    correctChoices: [],
    correctAnswer: null,
    displayCorrectAnswer: '',
    displayKeySentence: '',
    displayFeedback: '',
    displayGeneralFeedback: '',
    ...shown,
  };
}

/** A sample question in review, with its key shown. */
export const reviewed = (type: keyof typeof keys, verdict: Verdict) =>
  graded(questions[type], verdict, keys[type]);
