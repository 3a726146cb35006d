const counted = (count: number, one: string) =>
  `${count.toLocaleString('en')} ${one}${count === 1 ? '' : 's'}`;

export const mocks = {
  title: 'Mock exams',
  name: (number: number) => `Mock exam ${number}`,
  back: 'Back to mock exams',
  offer: 'Sit a mock exam',
  offerText:
    'A timed paper from your own questions, with nothing revealed until the end. It uses no attempt and changes no grade.',
  create: 'New mock',
  notStarted: (reason: string) => `The mock could not be started. ${reason}`,
  answered: (count: number, total: number) => `${count} of ${total} answered.`,
  endsAt: (time: string) => `Ends at ${time}.`,
  timeUp: 'Time is up.',
  seeResult: 'See the result',
  resume: 'Continue',
  past: 'Past mocks',
  none: 'You have not finished a mock yet',
  size: (count: number) => counted(count, 'question'),
  unmarked: 'Not marked yet',

  withheld: (count: number) => `${counted(count, 'question')} hidden`,
  withheldWhy:
    'A question is left out while you have an attempt open at its quiz, or if its review has closed or changed. Your answers are kept.',
  unchecked: 'Your answers are in',
  uncheckedWhy:
    'Moodle could not be asked which answers you may see, so the review has to wait. Try again in a few minutes.',
  typed: 'A typed answer counts only if it agrees with the key that your review showed.',

  byTopic: 'By topic',
  marks: (grade: string, total: number) => `${grade} of ${total}`,
  each: (time: string) => `${time} per question`,
  practiseTopic: (quiz: string) => `Practise ${quiz}`,
  byTime: 'By time spent',
  average: { all: 'Per question', right: 'When right', missed: 'When missed' },
  longest: 'Took you longest',
  timeHint: 'Estimated from how long each question was on screen.',

  progress: {
    mocks: 'Mocks',
    mock: 'Mock',
    score: 'Score',
    summary: (count: number, first: string, last: string, average: string) =>
      `${counted(count, 'mock')}, from ${first} to ${last}, with an average of ${average}.`,
    apart: 'Mocks are no part of your real grades.',
    practice: 'Practice',
    answers: 'Answers',
    right: 'Right',
    missed: 'Missed',
    days: 'Days of the last 28',
    daysSummary: (answers: number, days: number) =>
      `In the last four weeks, ${counted(answers, 'answer')} on ${counted(days, 'day')}.`,
    practiceHint: 'Every answer that you have given in practice and under Due today.',
  },
};
