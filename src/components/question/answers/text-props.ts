import type { ChangeEvent } from 'react';
import { valueIn } from '#contract/answers';
import { MAX_WRITTEN_LENGTH } from '#contract/constants';
import { toneOf } from '../../../domain/answer-status';
import { latinDigits } from '#contract/digits';
import { VERBATIM } from '../../common/verbatim';
import type { AnswerProps } from './answer-props';

/** What a one-line answer's field and an essay's have in common. */
export function textProps({ question, answer, status, locked, onChange }: AnswerProps) {
  return {
    ...VERBATIM,
    dir: 'auto',
    'data-tone': toneOf(status),
    maxLength: MAX_WRITTEN_LENGTH,
    readOnly: locked,
    value: valueIn('written', answer),
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      // Moodle would take a number in Arabic-Indic digits, and score it 0.
      onChange({
        written: question.type === 'numerical' ? latinDigits(target.value) : target.value,
      }),
  };
}
