import { MIXED, SHORT } from '../../support/moodle/questions';
import { startMoodle } from '../../support/moodle/portal';
import { startCampus } from '../../support/server/campus';

const SHORT_GIFT = `
Which nerve supplies the diaphragm? {=Phrenic ~Vagus ~Accessory ####It arises from C3 to C5.}

The mitral valve has three cusps. {F}

Name the bone of the upper arm. {=Humerus}
`;
const MIXED_GIFT = `
Which are carpal bones? {~%50%Lunate ~%-50%Talus ~%50%Hamate ~%-50%Cuboid}

Find the pulse pressure at 120/80. {#40}

Match each deficiency to its vitamin. {=Scurvy -> C =Rickets -> D =Bleeding -> K}

Describe the knee jerk. {}
`;

async function onCampus() {
  const quiz = (path, id, settings = '', questions = SHORT_GIFT) => ({
    [`Year 1/Bones/${path}.gift`]: questions,
    [`Year 1/Bones/${path}.yaml`]: `id: ${id}\ngrade: 10\n${settings}`,
  });
  const server = await startCampus({
    users: ['student', 'other'],
    files: {
      'Year 1/category.yaml': 'grade: 1',
      'Year 2/category.yaml': 'grade: 2',
      'Year 2/Pathology/course.yaml': '',
      'Year 1/Bones/category.yaml': 'name: Bones & joints',
      'Year 1/Bones/Anatomy/course.yaml': 'id: 2\nname: Anatomy & Physiology',
      'Year 1/Bones/Anatomy/Week 1/محاضرة ١.pdf': 'Lecture one',
      'Year 1/Bones/Biochemistry/course.yaml': 'id: 3\nenrolment: self',
      'Year 1/Bones/Histology/course.yaml': 'id: 4\nenrolment: self\nenrolmentKey: lens40',
      ...quiz('Anatomy/Quizzes/Short', 1),
      ...quiz('Anatomy/Quizzes/Mixed', 2, '', MIXED_GIFT),
      ...quiz('Anatomy/Quizzes/Timed', 3, 'timeLimitMinutes: 10'),
      ...quiz('Anatomy/Quizzes/Once', 4, 'attemptLimit: 1'),
      ...quiz('Anatomy/Quizzes/Locked', 5, 'password: aorta'),
      ...quiz('Anatomy/Quizzes/Closed', 6, 'closes: 2020-01-01 00:00 +00:00'),
      ...quiz('Biochemistry/Quizzes/Enzymes', 7),
      ...quiz('Anatomy/Quizzes/Immediate', 8, 'feedback: immediate'),
      ...quiz('Anatomy/Quizzes/Sequential', 9, 'navigation: sequential'),
    },
  });
  return { ...server, student: await server.signIn('student') };
}

function onMoodle(version) {
  const quizzes = [
    {},
    { questions: MIXED },
    { timelimit: 600 },
    { attempts: 1 },
    { password: 'aorta' },
    { timeclose: Date.parse('2020-01-01T00:00Z') / 1000 },
    { course: 3 },
    { preferredbehaviour: 'immediatefeedback' },
    { navmethod: 'sequential' },
  ].map((quiz) => ({ questions: SHORT, ...quiz }));
  return () => startMoodle({ version, quizzes });
}

/**
 * The same courses, quizzes and ids on each platform. Moodle 4.5, which most other tests use, does
 * each thing here as one of its two neighbours does.
 */
export const platforms = [
  ['the campus', onCampus],
  ['Moodle 4.1', onMoodle('4.1')],
  ['Moodle 5.0', onMoodle('5.0')],
];

export const Course = { enrolled: '2', open: '3', withKey: '4' };
export const Quiz = {
  short: '1',
  mixed: '2',
  timed: '3',
  once: '4',
  locked: '5',
  closed: '6',
  inOpenCourse: '7',
  immediate: '8',
  sequential: '9',
};
