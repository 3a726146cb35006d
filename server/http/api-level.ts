import type { FastifyRequest } from 'fastify';
import { traitsOf } from '#contract/answers';
import { API_LEVEL, LEVEL_HEADER } from '#contract/constants';
import { questionTypes } from '#contract/question-types';
import type { Question } from '#contract/questions';
import { AppError } from '../errors';
import { htmlToText } from '../html/text';
import { clozeReviewInWords, stemInWords } from './in-words';
import { asPlainEssay, withWrittenAnswer } from './plain-essays';

/** A client that is newer than this server gets all that the server has. */
export function levelOf({ headers }: FastifyRequest): number {
  const level = headers[LEVEL_HEADER]?.toString() ?? '0';
  if (/^\d+$/.test(level)) return Math.min(Number(level), API_LEVEL);
  throw new AppError('invalid_request', {
    userMessage: `${LEVEL_HEADER}: expected a whole number, such as ${API_LEVEL}.`,
  });
}

/** A reply in which each question of a type above `level`, wherever it stands, is `unsupported`. */
export function atLevel<Reply>(level: number, reply: Reply): Reply {
  const lower = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(lower);
    if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
    if (isQuestion(value)) {
      if (traitsOf(value.type).level <= level) return value;
      return asPlainEssay(value) ?? unsupported(value);
    }
    const fields = Object.entries(value).map(([name, field]) => [name, lower(field)] as const);
    return withWrittenAnswer(Object.fromEntries(fields));
  };
  const knowsAll = Object.values<{ level: number }>(questionTypes).every(
    (type) => type.level <= level,
  );
  return knowsAll ? reply : (lower(reply) as Reply);
}

function isQuestion(value: unknown): value is Question {
  return typeof (value as Partial<Question>).isGraded === 'boolean';
}

/** The stem stays, and so do the mark, the feedback and the key in words. */
function unsupported(question: Question): Question {
  const displayText = stemInWords(question);
  const stem = {
    type: 'unsupported' as const,
    text: htmlToText(displayText),
    displayText,
    displayPicture: undefined,
    choices: [],
    choiceLayout: [],
    parts: [],
    payload: undefined,
    composed: undefined,
  };
  if (!question.isGraded) return { ...question, ...stem };
  return {
    ...question,
    ...stem,
    ...clozeReviewInWords(question),
    correctChoice: null,
    correctChoices: [],
    key: undefined,
    partReviews: undefined,
    choiceReviews: undefined,
    classShares: undefined,
  };
}
