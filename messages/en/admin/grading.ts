import type { KeyChange, KeyForm } from '#contract/grading';
import type { ReportOutcome } from '#contract/reports';

const counted = (count: number, one: string, other = `${one}s`) =>
  `${count} ${count === 1 ? one : other}`;

const en = {
  question: (number: number | null) =>
    number === null ? 'An earlier question' : `Question ${number}`,
  noText: 'A question with no text',
  key: 'Key',
  rightAnswer: 'Right answer',
  correctKey: 'Correct the key',
  students: (count: number) => counted(count, 'student'),
  outOf: (grade: string, max: string) => `${grade} of ${max}`,
  more: (count: number) => `Show ${count} more`,
  notSaved: (reason: string) => `Not saved: ${reason}`,

  reports: {
    title: 'Reported questions',
    about: 'Students who report a question are told when you resolve or dismiss it.',
    show: 'Which reports',
    states: { open: 'Open', closed: 'Closed' },
    none: { open: 'No report is waiting.', closed: 'No report has been closed yet.' },
    withheld: (count: number) =>
      `${counted(count, 'reported question is', 'reported questions are')} not shown, since you could still sit the quiz. You will see a question once its quiz has closed for you, or your own review shows its answer.`,
    count: (count: number) => counted(count, 'report'),
    seenBy: (count: number) => `Seen by ${counted(count, 'student')}`,
    reasons: 'Reasons given',
    noReasons: 'No reason was given.',
    openQuiz: 'Open the quiz',
    actions: { resolved: 'Resolve', dismissed: 'Dismiss' },
    outcomes: {
      resolved: 'Resolved',
      dismissed: 'Dismissed',
      corrected: 'Key corrected',
    } satisfies Record<ReportOutcome, string>,
    closed: {
      resolved: 'Resolved. Those who reported it have been told.',
      dismissed: 'Dismissed. Those who reported it have been told.',
    },
  },

  keys: {
    now: 'The key now',
    legends: {
      anyOf: 'Choose the right answer',
      allOf: 'Tick the choices that must all be picked',
      words: 'Accepted answers',
      numbers: 'Accepted numbers',
      parts: 'Choose the right answer for each part',
    } satisfies Record<Exclude<KeyForm, 'fixed'>, string>,
    hints: {
      words: 'One on each line. A * stands for any text.',
      numbers: 'One on each line, such as 7.4 or 7.4 ± 0.05 or 7.35..7.45',
    },
    acceptMore: 'Accept more than one choice',
    part: (number: number) => `Part ${number}`,
    choice: (number: number) => `Choice ${number}`,
    fixed:
      'The key of this type of question is changed in its file. You can then regrade from Results.',
    explanationNow: 'The explanation now',
    explanation: 'New explanation (optional)',
    explanationHint: 'Students read it in their reviews. Leave it empty to keep the present one.',
    closeReports: (count: number) =>
      `Close ${counted(count, 'report')} and tell whoever reported it`,
    save: 'Save and preview the regrade',
    afterSaving:
      'New attempts and Study use the new key at once. No grade changes until you regrade.',
    empty: 'Give at least one right answer.',
    unchanged: 'This is the key as it is now. Change it first.',
    saved: 'The key is corrected.',
  },

  regrade: {
    title: 'Regrade',
    keys: 'Keys that have changed',
    was: 'Was',
    is: 'Now',
    sameKey: 'The key is the same, but its marks have changed.',
    edits: {
      reworded: 'Reworded since it was sat',
      rebuilt: 'Cannot be regraded: its choices have changed',
    } satisfies Record<Exclude<KeyChange['edit'], 'key'>, string>,
    reworded: 'Regrade reworded questions too',
    rewordedHint: 'Only if they still ask the same thing. Students keep the wording that they saw.',
    grades: 'Grades that will change',
    summary: (up: number, down: number) => `${up} up, ${down} down`,
    noGrades: 'No grade changes.',
    attempt: (number: number) => `Attempt ${number}`,
    before: 'Before',
    after: 'After',
    change: 'Change',
    apply: (attempts: number) => `Regrade ${counted(attempts, 'attempt')}`,
    told: 'Students whose grades change are told. Attempts still open take the new keys too.',
    nothing: 'There is nothing to regrade.',
    upToDate: 'Every attempt is graded by the keys as they are now.',
    stale:
      'Something changed after that preview, so nothing was regraded. This is how it stands now.',
    unsure: (reason: string) => `The regrade was not confirmed: ${reason} It is safe to try again.`,
    done: (attempts: number) =>
      attempts > 0 ? `${counted(attempts, 'attempt')} regraded` : 'This has been regraded already',
    studentsTold: (count: number) =>
      `${counted(count, 'student has', 'students have')} a new grade, and ${count === 1 ? 'has' : 'have'} been told.`,
    toResults: 'See the results',
  },

  results: {
    title: 'Results',
    about: 'The quizzes that students have finished, latest first.',
    none: 'Nobody has finished a quiz yet.',
    noneHere: 'Nobody has finished this quiz yet.',
    meanOf: (mean: string) => `Mean ${mean}`,
    download: 'Download for Excel',
    needsRegrade: 'Keys have changed since this quiz was sat.',
    previewRegrade: 'Preview the regrade',
    stillOpen: (count: number) => `${counted(count, 'attempt is', 'attempts are')} still open.`,
    figures: {
      students: 'Students',
      mean: 'Mean',
      median: 'Median',
      lowest: 'Lowest',
      highest: 'Highest',
    },
    distribution: (max: string) => `Each student's highest grade, as a percentage of ${max}`,
    band: (from: number, to: number, count: number) =>
      `${from} to ${to}%: ${counted(count, 'student')}`,
    show: 'What to show',
    views: { questions: 'Questions', students: 'Students' },
    order: 'Order',
    orders: { file: 'In order', hardest: 'Hardest first', doubtful: 'Least discriminating first' },
    firstAttempts: 'From first attempts, since later ones are made knowing the answers.',
    difficulty: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
    facility: (percent: string) => `${percent} of the marks`,
    discrimination: (value: string) => `Discrimination ${value}`,
    doubtful: 'Check the key: weaker students did better',
    notMarked: 'No marks yet',
    blank: 'No answer',
    search: 'Find a student',
    noMatch: 'No student matches.',
    student: 'Student',
    grade: 'Highest',
    firstGrade: 'First',
    attempts: 'Attempts',
  },

  essays: {
    title: 'Essays',
    about:
      "An essay joins its attempt's total once it has a mark. The total is then scaled to the quiz's grade, so a weak essay can lower it.",
    none: 'Nobody has finished a quiz with an essay yet.',
    waiting: (count: number) => `${counted(count, 'essay')} to mark`,
    allMarked: 'All marked',
    show: 'Which essays',
    states: { waiting: 'To mark', marked: 'Marked' },
    empty: { waiting: 'No written essay is waiting.', marked: 'No essay has been marked yet.' },
    total: (count: number) => counted(count, 'essay'),
    guide: "The author's feedback, as a guide",
    blanks: (count: number) => `${counted(count, 'essay was', 'essays were')} left blank.`,
    giveZero: 'Give zero for each',
    blank: 'No answer',
    mark: (max: string) => `Mark, out of ${max}`,
    badMark: (max: string) => `Give a number from 0 to ${max}.`,
    comment: 'Comment for the student (optional)',
    save: 'Save the mark',
    saved: (count: number): string =>
      count === 1 ? 'Marked. The student has been told.' : 'Marked. The students have been told.',
    previous: 'Previous page',
    next: 'Next page',
  },
};

export default en;
