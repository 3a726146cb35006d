import type { QuestionType } from '#contract/questions';
import { cloze } from './cloze';
import { description } from './description';
import { dragimage } from './dragimage';
import { dragwords } from './dragwords';
import { essay } from './essay';
import { gapselect } from './gapselect';
import { markers } from './markers';
import { match } from './match';
import { multichoice } from './multichoice';
import { multiselect } from './multiselect';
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
