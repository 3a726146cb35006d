import type { AnswerTo } from '#contract/question-types';
import { toOptions, type Option } from '../options';
import type { GradedRules } from '../question-type';
import { multichoice } from './multichoice';

export interface TrueFalse {
  type: 'truefalse';
  options: Option[];
}

export function buildTrueFalse(
  isTrue: boolean,
  feedback: { right: string; wrong: string },
): TrueFalse {
  const option = (html: string, isRight: boolean) => ({
    html,
    credit: isRight ? 1 : 0,
    feedbackHtml: isRight ? feedback.right : feedback.wrong,
  });
  return {
    type: 'truefalse',
    options: toOptions([option('True', isTrue), option('False', !isTrue)]),
  };
}

export const truefalse: GradedRules<TrueFalse, AnswerTo<'truefalse'>> = {
  ...multichoice,
  shufflesChoices: () => false,
};
