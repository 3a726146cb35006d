import { messages } from '../../../messages';
import { answerClasses as classes } from './answer-classes';
import type { AnswerProps } from './answer-props';
import { textProps } from './text-props';

export function EssayAnswer(props: AnswerProps) {
  return (
    <label className={classes.group}>
      <span className={classes.prompt}>{messages.question.answer}</span>
      <textarea className={`${classes.control} ${classes.essay}`} {...textProps(props)} />
    </label>
  );
}
