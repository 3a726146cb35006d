import type { QuestionType } from '#contract/questions';
import { cloze } from './cloze';
import { description } from './description';
import { dragimage } from './dragimage';
import { essay } from './essay';
import { dragwords, gapselect } from './gaps';
import { markers } from './markers';
import { match } from './match';
import { multichoice, multiselect } from './multichoice';
import { ordering } from './ordering';
import { quantity } from './quantity';
import type { MoodleQuestionType } from './question-type';
import { richessay } from './richessay';
import { truefalse } from './truefalse';
import { numerical, shortanswer } from './typed';

export type ReadableType = Exclude<QuestionType, 'unsupported'>;

/** A question that none of these can read is `unsupported`. */
export const questionTypes: { [Type in ReadableType]: MoodleQuestionType<Type> } = {
  multichoice,
  multiselect,
  truefalse,
  shortanswer,
  numerical,
  match,
  gapselect,
  richessay,
  essay,
  description,
  cloze,
  quantity,
  dragwords,
  dragimage,
  markers,
  ordering,
};
