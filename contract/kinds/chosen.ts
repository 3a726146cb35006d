import { labelsOf, verdictOnOther, type AnswerKind } from './kind';

/** The id of one choice. */
export const chosen: AnswerKind<string | null> = {
  schema: ({ id }) => id.nullable(),
  blank: null,
  isTyped: false,
  isIntact: (stored) => stored === null || typeof stored === 'string',
  fingerprint: (id) => id ?? '',
  fits: (id, { choices }) => id === null || choices.some(({ _id }) => _id === id),
  picks: (id) => (id === null ? [] : [id]),
  renamed: (id, choiceId) => id && choiceId(id),
  describe: (id, offer) => labelsOf([id ?? ''], offer),
  judge(id, { correctChoice, correctChoices, choiceReviews }) {
    if ([correctChoice, ...correctChoices].includes(id)) return 'correct';
    return correctChoice || correctChoices.length > 0
      ? verdictOnOther(id ?? '', choiceReviews)
      : null;
  },
  creditOf: (id, { choiceReviews }) => choiceReviews?.[id ?? '']?.credit,
};
