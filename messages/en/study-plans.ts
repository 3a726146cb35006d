import type { QuestionStatus } from '#contract/scope';
import type { AgendaItem } from '#contract/week';

const counted = (count: number, one: string, other = `${one}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : other}`;
const questions = (count: number) => counted(count, 'question');
const quizzes = (count: number) => counted(count, 'quiz', 'quizzes');

/** The part of Study's catalogue that is about choosing what to study. */
const en = {
  countRule: (most: number) => `Enter a whole number from 1 to ${most}.`,

  scope: {
    everything: 'With nothing ticked, every course counts.',
    ticked: (count: number) => `${quizzes(count)} ticked`,
    clear: 'Clear',
    open: (course: string) => `Sections and quizzes of ${course}`,
    otherQuizzes: 'Other quizzes',
    notAttempted: 'Not attempted',
  },

  build: {
    title: 'Build a session',
    short: 'Practice or a timed mock',
    about: 'Choose from the questions that you have reviewed.',
    from: 'From',
    only: 'Only questions that are',
    onlyHint: 'Any one that you tick is enough.',
    statuses: {
      wrong: 'Wrong in a quiz',
      flagged: 'Flagged',
      noted: 'Noted',
      unpractised: 'Not yet practised',
    } satisfies Record<QuestionStatus, string>,
    how: 'As',
    modes: { practice: 'Practice', mock: 'Timed mock' },
    modeHints: {
      practice: 'You see each answer as you go.',
      mock: 'No answer is shown until the end. It uses none of your attempts.',
    },
    size: 'Questions',
    minutes: 'Minutes',
    counting: 'Counting...',
    matching: (count: number) => `${questions(count)} ${count === 1 ? 'matches' : 'match'}`,
    drawn: (count: number) => `You get ${count} of them, at random`,
    timed: (minutes: number) => `${minutes} min`,
    all: 'All will be asked',
    none: 'No question matches',
    notCounted: 'The questions could not be counted',
    start: { practice: 'Practise', mock: 'Start mock' },
  },

  limit: {
    title: 'Daily limit',
    current: (count: number) => `Daily limit: ${count}`,
    text: 'What is due beyond it waits for the next days. An exam plan has a limit of its own.',
    field: 'Most questions in a day',
    save: 'Save',
    failed: (reason: string) => `The limit was not changed. ${reason}`,
    reached: 'You have reached today’s limit',
    heldBack: (count: number) => `${questions(count)} beyond your limit will wait for later days.`,
    planned: (planned: number, others: number) =>
      others > 0
        ? `${planned} for your exam, and ${others} that you missed elsewhere.`
        : 'For your exam, the weakest first.',
    plannedDone: 'Your exam plan asks for nothing more today.',
  },

  plans: {
    add: 'Plan for an exam',
    short: 'A little each day, until the date',
    empty: 'No exam plan yet',
    emptyText:
      'Name a date and what the exam covers. Each day then brings a share of those questions, the weakest first.',
    when: (days: number) => (days === 0 ? 'Today' : days === 1 ? 'Tomorrow' : `In ${days} days`),
    estimate: (share: string) => `about ${share} ready`,
    readiness: 'Estimated readiness',
    readinessHint: (count: number) =>
      `What you would recall on the day with no more practice: an estimate over the ${questions(count)} that you have seen, not a grade.`,
    missedHint: (count: number) =>
      `It takes the ${count} that you last got wrong as learnt from the answer.`,
    asOf: (date: string) =>
      `The server is out of reach, so these figures are from ${date}. Due today has the questions that this device holds.`,
    practised: 'Practised for this exam',
    outOf: (done: number, total: number) => `${done} of ${total}`,
    noQuestions: 'It covers no question that you can practise yet.',
    dueToday: (count: number) => `${questions(count)} left today`,
    doneToday: 'Nothing more today',
    examDay: 'Good luck today.',
    passed: 'This exam has passed. What you missed still comes back under Due today.',
    pace: (count: number, perDay: number, days: number) =>
      `${questions(count)} to go over, with ${counted(days, 'day')} left. A day brings ${perDay} of them, and your misses as far as the limit allows.`,
    allPractised: 'You have been through all of it. Questions come back as they fade.',
    tooMuch: 'It will not all fit',
    leftOut: (count: number, limit: number, perDay: number) =>
      `At ${limit} a day, ${questions(count)} will be left out: those that you know best. All of it needs ${perDay} a day.`,
    raise: (limit: number) => `Raise the limit to ${limit}`,
    unattempted: (count: number) => `${quizzes(count)} not yet attempted`,
    unattemptedHint: 'A quiz’s questions join the plan and the estimate once you have sat it.',
    unseen: (count: number) => `${quizzes(count)} with no answers to practise now`,
    unseenHint: 'An attempt is open, or the review shows no answers.',
    notListed: 'Its quizzes could not be listed, so some may not be attempted yet.',
    mock: 'Sit a mock',
    edit: 'Edit',
    newDate: 'Set a new date',
    delete: 'Delete',
    deleteTitle: (name: string) => `Delete the plan for “${name}”?`,
    deleteText: 'Your practice and notes are kept.',
    failed: (reason: string) => `The plan was not changed. ${reason}`,
    missing: 'This plan does not exist',
  },

  planForm: {
    editTitle: 'Edit the plan',
    exam: 'The exam',
    agenda: 'Take a date from your agenda',
    agendaItem: (date: string, name: string, kind: AgendaItem['kind']) =>
      `${date}: ${name}${{ opens: ' opens', closes: ' closes', due: ' is due', event: '' }[kind]}`,
    name: 'Name',
    nameMissing: 'Give the exam a name.',
    date: 'Date',
    dateRule: 'Choose a day from tomorrow to a year ahead.',
    covers: 'What it covers',
    load: 'Each day',
    save: 'Save the plan',
  },
};

export default en;
