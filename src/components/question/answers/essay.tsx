import { messages } from '../../../messages';
import { slotsOf } from '../../../theme/classes';
import type { AnswerProps } from './answer-props';
import { textProps } from './text-props';

const classes = slotsOf('answer');

export function EssayAnswer(props: AnswerProps) {
  return (
    <label className={classes.group}>
      <span className={classes.prompt}>{messages.question.answer}</span>
      <textarea className={`${classes.control} ${classes.essay}`} {...textProps(props)} />
    </label>
  );
}
