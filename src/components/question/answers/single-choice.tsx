import { isBlank } from '#contract/answers';
import { messages } from '../../../messages';
import { slotsOf } from '../../../theme/classes';
import { Button } from '../../common/button';
import type { AnswerProps } from './answer-props';
import { ChoiceList } from './choice-list';

const classes = slotsOf('answer');

/** Multiple choice and true/false. A pick can be taken back, since a wrong one may cost marks. */
export function SingleChoiceAnswer({ onChange, keepsAnswer, ...props }: AnswerProps) {
  const clear = !props.locked && !keepsAnswer && !isBlank(props.answer) && (
    <Button unstyled className={classes.textButton} onClick={() => onChange({ chosen: null })}>
      {messages.question.clearChoice}
    </Button>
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
