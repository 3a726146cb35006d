import { answerFieldOf } from '#contract/answers';
import type { Answer, QuestionType } from '#contract/questions';
import { AppError } from '../errors';

interface AnswerableQuestion {
  type: QuestionType;
  choices: readonly { _id: string }[];
  parts: readonly { _id: string; choices: readonly string[] }[];
}

/** Refuses an answer that does not fit the slot's question. Moodle would take it and score 0. */
export function checkAnswer<Question extends AnswerableQuestion>(
  slot: number,
  question: Question | undefined,
  answer: Answer,
): asserts question is Question {
  const fault = question ? findFault(question, answer) : 'does not exist';
  if (fault) {
    throw new AppError('invalid_answer', {
      userMessage: `Slot ${slot} ${fault}.`,
      params: { slot },
    });
  }
}

export function fitsQuestion(question: AnswerableQuestion, answer: Answer): boolean {
  return findFault(question, answer) === null;
}

function findFault({ type, choices, parts }: AnswerableQuestion, answer: Answer): string | null {
  const field = answerFieldOf[type];
  if (!field) return 'takes no answer here';
  if (!(field in answer)) return `is answered with "${field}"`;

  const isChoice = (id: string) => choices.some((choice) => choice._id === id);
  const isOffered = ([partId, choiceId]: [string, string]) =>
    parts.some((part) => part._id === partId && part.choices.includes(choiceId));
  const fits =
    'written' in answer ||
    ('chosen' in answer && (answer.chosen === null || isChoice(answer.chosen))) ||
    ('selected' in answer && answer.selected.every(isChoice)) ||
    ('placed' in answer && Object.entries(answer.placed).every(isOffered));
  return fits ? null : 'has no such choice';
}
