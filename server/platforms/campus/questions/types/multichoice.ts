import { dependsOnOrder } from '#contract/choice-order';
import type { AnswerTo } from '#contract/question-types';
import {
  requireFullCredit,
  reviewChoices,
  toChoice,
  toOptions,
  type Option,
  type OptionDraft,
} from '../options';
import { NO_CREDIT, type GradedRules } from '../question-type';

export interface Multichoice {
  type: 'multichoice';
  options: Option[];
  keepsOrder?: boolean;
}

export function buildMultichoice(drafts: OptionDraft[]): Multichoice {
  const options = toOptions(drafts);
  requireFullCredit(options);
  // A student cannot tell two choices with one text apart, so they earn the same.
  const bestFor = (html: string) =>
    Math.max(...options.filter((option) => option.html === html).map(({ credit }) => credit));
  return {
    type: 'multichoice',
    options: options.map((option) => ({ ...option, credit: bestFor(option.html) })),
  };
}

type Choices = Omit<Multichoice, 'type'>;

export const choiceRules = {
  choices: ({ options }: Choices) => options.map(toChoice),
  shufflesChoices: ({ options, keepsOrder }: Choices, wanted: boolean, prose: string[] = []) =>
    wanted &&
    !keepsOrder &&
    !dependsOnOrder(
      options.map(({ html }) => html),
      [...prose, ...options.map(({ feedbackHtml }) => feedbackHtml)],
    ),
};

export const multichoice: GradedRules<Choices, AnswerTo<'multichoice'>> = {
  ...choiceRules,
  grade: ({ options }, { chosen }) => options.find(({ id }) => id === chosen) ?? NO_CREDIT,
  key: ({ options }) => ({
    correctChoices: options.filter(({ credit }) => credit === 1).map(({ id }) => id),
    choiceReviews: reviewChoices(options),
  }),
};
