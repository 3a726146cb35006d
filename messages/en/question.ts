import type { Reaction } from '#contract/reactions';
import { AnswerStatus } from '../../src/domain/answer-status';

export const question = {
  title: (number: string) => `Question ${number}`,
  information: 'Information',
  informationMark: 'i',
  withStatus: (title: string, status: string) => `${title}: ${status}`,
  marks: (mark: string, max: string) => `${mark}/${max}`,
  statuses: {
    [AnswerStatus.notYetAnswered]: 'Not yet answered',
    [AnswerStatus.saved]: 'Answer saved',
    [AnswerStatus.notAnswered]: 'Not answered',
    [AnswerStatus.incorrect]: 'Incorrect',
    [AnswerStatus.correct]: 'Correct',
    [AnswerStatus.partial]: 'Partially correct',
    [AnswerStatus.manual]: 'Needs manual grading',
    [AnswerStatus.unavailable]: 'Answer unavailable',
  } satisfies Record<AnswerStatus, string>,
  answered: 'Answered',

  selectOne: 'Select one:',
  selectSeveral: 'Select one or more:',
  flagged: (label: string) => `${label}, flagged`,
  strikeOut: (letter: string) => `Strike out ${letter}`,
  rightChoice: 'Right answer',
  wrongChoice: 'Wrong answer',
  clearChoice: 'Clear my choice',
  answer: 'Answer:',
  choose: 'Choose...',
  gap: (number: number) => `Gap ${number}`,
  answerInMoodle: 'Answer this in Moodle',
  needsNewerApp: 'This question needs a newer version of Rounds. Any answer you gave it is kept.',
  seeInMoodle: 'See this in Moodle',

  correctAnswer: 'The correct answer is:',
  unknown: 'Unknown',
  notAvailable: 'Not available...',
  feedback: "Author's feedback",
  classPicks: (students: number) => `What ${students} students picked at their first try`,
  ask: 'Ask ChatGPT',
  explanation: 'AI explanation',
  thinking: 'Thinking...',
  aiNotice: 'Written by AI, which can be wrong. Check it against your course material.',

  comment: 'Comment',
  noComments: 'Comments are not available yet...',
  reactions: {
    flag: 'Flag',
    like: 'Like',
    dislike: 'Dislike',
    report: 'Report',
  } satisfies Record<Reaction, string>,
};
