/** Model-written sample questions, there to show layout. They are not teaching material. */

import { GAP_ATTRIBUTE } from '#contract/constants';
import type { GradedQuestion, OpenQuestion, QuestionType, Verdict } from '#contract/questions';
import { plainText } from '../components/rich-text/rich-text';
import { pictureHtml } from './pictures';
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
  gapselect: withParts(
    question(
      'gapselect',
      `<p>Blood enters the left ventricle through the ${gap('in')} valve and leaves through the ${gap('out')} valve.</p>`,
      ['aortic', 'mitral', 'pulmonary', 'tricuspid'],
    ),
    ['in', 'out'],
  ),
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

export const awkwardQuestions = {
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
    displayCorrectAnswer:
      'Radial nerve → Wrist drop, Ulnar nerve → Claw hand, Long thoracic nerve → Winged scapula',
  },
  gapselect: { displayCorrectAnswer: 'mitral, aortic' },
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
