/** Small model-written fixtures. Each takes the fields that a test cares about. */

/** Monday 2 March 2026, 2:05 pm, wherever the tests run. */
export const NOW = new Date(2026, 2, 2, 14, 5).getTime();
export const MINUTE = 60_000;

export function tokenOf(claims: object) {
  return `header.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.signature`;
}

export function aUser(fields = {}) {
  const { token, ...claims } = {
    _id: 'salma-id',
    username: 'salma',
    name: { en: ['Salma', 'Hassan', 'Ali', 'Nour'], ar: ['سلمى', 'حسن', 'علي', 'نور'] },
    role: { privilege: 0 },
    token: '',
    ...fields,
  };
  return { ...claims, token: tokenOf(claims) };
}

export const salma = aUser();
export const omar = aUser({
  _id: 'omar-id',
  username: 'omar',
  name: { en: ['Omar', 'Adel', 'Said', 'Fathy'] },
});

const YEAR = { _id: 'year1', displayName: 'First year' };
const TERM = { _id: 'term1', displayName: 'First term' };

export const aCategory = (fields = {}) => ({
  ...YEAR,
  displayDescription: '',
  parent: null,
  children: [],
  courses: [],
  grade: 1,
  trail: [],
  ...fields,
});

export const aTerm = (fields = {}) =>
  aCategory({ ...TERM, parent: 'year1', courses: ['anatomy'], trail: [YEAR], ...fields });

export const aCourse = (fields = {}) => ({
  _id: 'anatomy',
  name: 'Anatomy',
  summary: '<p>Bones and nerves</p>',
  category: 'term1',
  enrollable: true,
  enrolled: true,
  sections: [],
  trail: [YEAR, TERM],
  ...fields,
});

export const aModule = (type, displayName, fields = {}) => ({
  _id: `module ${displayName}`,
  type,
  displayName,
  activity: `${type}1`,
  available: true,
  displayText: '',
  link: null,
  resources: [],
  ...fields,
});

export const aResource = (name = 'المحاضرة ١.pdf', mimeType = 'application/pdf') => ({
  _id: 'file1',
  file: { name, mimeType, size: 2400 },
});

export const aSection = (fields = {}) => ({
  _id: 'week1',
  course: 'anatomy',
  parent: null,
  displayName: 'Week 1',
  displaySummary: '',
  available: true,
  modules: [aModule('quiz', 'Upper limb')],
  ...fields,
});

export const aQuiz = (fields = {}) => ({
  _id: 'quiz1',
  name: 'Upper limb',
  displayName: 'Upper limb',
  displayIntro: '<p>Three quick questions</p>',
  course: 'anatomy',
  courseName: 'Anatomy',
  trail: [YEAR, TERM],
  grades: 10,
  decimals: 2,
  timeLimit: null,
  attemptLimit: null,
  opensAt: null,
  closesAt: null,
  needsPassword: false,
  refusals: [],
  unsupportedRules: [],
  link: null,
  ...fields,
});

/** A choice's id is its label in lower case. */
export function choices(...labels: string[]) {
  return {
    choices: labels.map((label) => ({ _id: label.toLowerCase(), displayLabel: label })),
    choiceLayout: labels.map((_, index) => index),
  };
}

export const aQuestion = (fields = {}) => ({
  type: 'multichoice',
  text: 'Which nerve supplies deltoid?',
  displayText: '<p>Which nerve supplies deltoid?</p>',
  ...choices('Axillary', 'Radial', 'Ulnar'),
  parts: [],
  chosen: null,
  written: null,
  maxMark: 1,
  link: null,
  interactions: null,
  interactionProfile: null,
  isGraded: false,
  ...fields,
});

export const aTrueFalse = (fields = {}) =>
  aQuestion({ type: 'truefalse', ...choices('True', 'False'), ...fields });

export const aShortAnswer = (fields = {}) =>
  aQuestion({ type: 'shortanswer', ...choices(), ...fields });

export const graded = (question, fields = {}) => ({
  verdict: null,
  mark: null,
  correctChoice: null,
  correctChoices: [],
  correctAnswer: null,
  displayCorrectAnswer: '',
  displayKeySentence: '',
  displayFeedback: '',
  displayGeneralFeedback: '',
  ...question,
  isGraded: true,
  ...fields,
});

function entriesOf(questions) {
  return questions.map((question, index) => {
    const { chosen, written, selected, placed, slot = index + 1 } = question;
    const placedQuestion = { _id: `question${slot}`, number: String(slot), ...question, slot };
    return { slot, revision: 0, chosen, written, selected, placed, question: placedQuestion };
  });
}

export const anAttempt = (
  questions = [aQuestion(), aTrueFalse(), aShortAnswer()],
  fields = {},
) => ({
  _id: 'attempt1',
  quiz: 'quiz1',
  user: salma._id,
  number: 1,
  state: 0,
  status: 'inProgress',
  grades: null,
  startedAt: NOW,
  finishedAt: null,
  reviewable: false,
  deadline: null,
  serverTime: NOW,
  data: entriesOf(questions),
  ...fields,
});

export const aReview = (questions = [aQuestion()], fields = {}) =>
  anAttempt(
    questions.map((question) => graded(question)),
    {
      state: 1,
      status: 'finished',
      grades: 7.5,
      finishedAt: NOW + 65 * MINUTE + 1000,
      reviewable: true,
      displayFeedback: '',
      ...fields,
    },
  );

export function aProfile(fields = {}) {
  const none = { count: 0, byMe: false };
  return { _id: 'profile1', liked: none, disliked: none, flagged: none, reported: none, ...fields };
}

export const anUnsent = (fields = {}) => ({
  attemptId: 'attempt1',
  quizId: 'quiz1',
  slot: 1,
  answer: { chosen: 'radial' },
  revision: 0,
  writeId: 'write1',
  questionNumber: '1',
  answerHtml: 'Radial',
  earlierWrites: [],
  ...fields,
});
