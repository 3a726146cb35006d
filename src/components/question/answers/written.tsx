import { messages } from '../../../messages';
import { slotsOf } from '../../../theme/classes';
import type { AnswerProps } from './answer-props';
import { textProps } from './text-props';

const classes = slotsOf('answer');

/** Short answer and numerical. A number gets the full keyboard: keypads lack a minus sign and units. */
export function WrittenAnswer(props: AnswerProps) {
  return (
    <label className={classes.group}>
      <span className={classes.prompt}>{messages.question.answer}</span>
      <input type="text" className={classes.control} {...textProps(props)} />
    </label>
  );
}
