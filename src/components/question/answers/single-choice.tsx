import { isBlank } from '#contract/answers';
import { messages } from '../../../messages';
import { answerClasses as classes } from './answer-classes';
import type { AnswerProps } from './answer-props';
import { ChoiceList } from './choice-list';

/** Multiple choice and true/false. A pick can be taken back, since a wrong one may cost marks. */
export function SingleChoiceAnswer({ onChange, ...props }: AnswerProps) {
  const clear = !props.locked && !isBlank(props.answer) && (
    <button type="button" className={classes.textButton} onClick={() => onChange({ chosen: null })}>
      {messages.question.clearChoice}
    </button>
  );
  return (
    <ChoiceList
      {...props}
      control="radio"
      prompt={messages.question.selectOne}
      action={clear}
      onPick={(chosen) => onChange({ chosen })}
    />
  );
}
