import type { Outcome } from '#contract/study';
import planning from './study-plans';
import { mocks } from './mocks';

const counted = (count: number, one: string, other = `${one}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : other}`;
const questions = (count: number) => counted(count, 'question');

const en = {
  title: 'Study',
  about: 'Every question that you have reviewed, ready to search and practise.',
  ...planning,
  questions,
  tabs: { questions: 'Questions', plans: 'Plans', mocks: 'Mocks', progress: 'Progress' },

  savedOnly: 'The server is out of reach, so these are only the questions of your saved courses.',

  importing: {
    busy: 'Looking for your reviewed quizzes...',
    progress: (done: number, total: number) => `Checked ${done} of ${total} quizzes`,
    done: 'Up to date',
    someFailed: (count: number) => `${counted(count, 'quiz', 'quizzes')} could not be read`,
    failed: (reason: string) => `Your quizzes could not be checked. ${reason}`,
    again: 'Check again',
  },
  paused: {
    text: (quiz: string) => `The questions of “${quiz}” are hidden while your attempt is open.`,
    open: 'Continue the attempt',
  },

  due: {
    title: 'Due today',
    some: (count: number) => `${questions(count)} to go over`,
    none: 'Nothing is due today',
    unknown: 'The queue could not be loaded',
    how: 'Questions that you miss come back just before you would forget them.',
    start: 'Start',
    offline: (count: number) => `${count} ready offline`,
    unsent: (count: number) => `${counted(count, 'answer')} waiting to be sent`,
  },

  list: {
    title: 'My questions',
    search: 'Search questions and notes',
    course: 'Course',
    allCourses: 'All courses',
    show: 'Show',
    kinds: { all: 'All', wrong: 'Wrong', flagged: 'Flagged', noted: 'Noted' },
    outcomes: {
      right: 'Answered right',
      wrong: 'Missed',
      unknown: 'No verdict',
    } satisfies Record<Outcome, string>,
    flagged: 'Flagged',
    noted: 'Has a note',
    pictureOnly: 'A question with no text',
    count: 'How many to practise',
    practise: 'Practise',
    empty: 'No questions yet',
    emptyText: 'Finish a quiz, and its questions gather here.',
    browse: 'Find a quiz',
    noMatch: 'No question matches',
    clear: 'Clear the filters',
  },

  question: {
    intro: 'Information from the quiz',
    hidden: 'This question is hidden',
    openReview: 'Open the whole review',
  },

  practice: {
    title: 'Practice',
    position: (number: number, total: number) => `${number} of ${total}`,
    check: 'Check',
    checking: 'Checking',
    notChecked: (reason: string) => `Could not check your answer. ${reason}`,
    withheld: 'You have begun an attempt at its quiz, or its review has closed.',
    reveal: 'Show the answer',
    next: 'Next',
    finish: 'Finish',
    skip: 'Skip this question',
    judge: 'Compare your answer with the one above. Were you right?',
    wasRight: 'I was right',
    wasWrong: 'I was wrong',
    done: 'Practice finished',
    score: (right: number, total: number) => `${right} of ${total} right`,
    missedReturn: 'What you missed will come back under Due today.',
    allRight: 'You missed nothing.',
    leftOut: (count: number) => `Not reached, skipped, or hidden by their quiz for now: ${count}.`,
    retryMissed: 'Go over the missed ones',
    askRest: 'Answer the rest',
    drawAgain: 'New session',
    partly: (count: number) => `Partly right: ${count}.`,
    asked: 'Questions of this session',
    notAsked: 'Left out',
    end: 'End session',
    unfinished: 'Unfinished practice',
    stoppedAt: (number: number, total: number) => `Question ${number} of ${total}`,
    resume: 'Continue',
    discard: 'Discard',
    back: 'Back to Study',
    empty: 'Nothing to practise',
    emptyText: 'Practice uses only questions whose answer your review shows.',
  },

  mocks,

  progress: {
    empty: 'No progress to show yet',
    weakest: 'Your weakest topic',
    practiseIt: 'Practise it',
    practiseCourse: (course: string) => `Practise ${course}`,
    grades: 'Grades over time',
    gradesSummary: (count: number, first: string, last: string, average: string) =>
      `${counted(count, 'attempt')}, from ${first} to ${last}, with an average of ${average}.`,
    average: 'Average',
    latest: 'Latest',
    attempts: 'Attempts',
    asTable: 'Show as a table',
    date: 'Date',
    quiz: 'Quiz',
    grade: 'Grade',
    accuracy: 'Accuracy by course',
    accuracyHint: 'From your latest quiz answer to each question.',
  },

  data: {
    anki: 'Export to Anki',
    ankiText:
      'A deck with pictures and your notes. Open the file in Anki; importing a later export updates the same cards. It takes only quizzes whose review stays open for good.',
    ankiAction: 'Download the deck',
    download: 'Download your data',
    downloadText:
      'Your profile, grades, answers, notes, reactions and practice history, as one JSON file.',
    downloadAction: 'Download my data',
    delete: 'Delete your account',
    deleteText: {
      campus:
        'This deletes your sign-in, profile, enrolments, every attempt and grade, and all your notes and practice. It cannot be undone.',
      moodle:
        'This deletes your profile, notes, reactions and practice from Rounds. It cannot be undone. Your Moodle account, attempts and grades stay in Moodle.',
    },
    deleteAction: 'Delete my account',
    confirmName: (username: string) => `Type your username, ${username}, to confirm`,
    deleted: 'Your account has been deleted.',
  },
};

export default en;
