import { creditOfPicks } from '#contract/kinds/selected';
import type { AnswerTo } from '#contract/question-types';
import { ContentError } from '../../problems';
import { reviewChoices, toOptions, type Option, type OptionDraft } from '../options';
import type { GradedRules } from '../question-type';
import { choiceRules } from './multichoice';

export interface Multiselect {
  type: 'multiselect';
  options: Option[];
  keepsOrder?: boolean;
}

/** Lets three right choices be 33% each. */
const ROUNDING = 0.025;

export function buildMultiselect(drafts: OptionDraft[]): Multiselect {
  const options = toOptions(drafts);
  const total = sum(rightOnes(options));
  if (Math.abs(total - 1) > ROUNDING) {
    throw new ContentError(`The right choices add up to ${Math.round(total * 100)}%, not 100%.`);
  }
  return { type: 'multiselect', options };
}

export const multiselect: GradedRules<Multiselect, AnswerTo<'multiselect'>> = {
  ...choiceRules,

  grade({ options }, { selected }) {
    const picked = options.filter(({ id }) => selected.includes(id));
    const commented = picked.filter(({ feedbackHtml }) => feedbackHtml);
    const items = commented.map(({ html, feedbackHtml }) => `<li>${html}: ${feedbackHtml}</li>`);
    return {
      credit: creditOfPicks(options, selected),
      feedbackHtml: items.length > 0 ? `<ul>${items.join('')}</ul>` : '',
    };
  },

  key: ({ options }) => ({
    correctChoices: rightOnes(options).map(({ id }) => id),
    choiceReviews: reviewChoices(options),
  }),
};

function rightOnes(options: Option[]): Option[] {
  return options.filter(({ credit }) => credit > 0);
}

function sum(options: Option[]): number {
  return options.reduce((total, { credit }) => total + credit, 0);
}
