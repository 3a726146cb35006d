import { pickedIds } from '#contract/answers';
import { messages } from '../../../messages';
import type { AnswerProps } from './answer-props';
import { ChoiceList } from './choice-list';

export function SeveralChoicesAnswer({ onChange, ...props }: AnswerProps) {
  const picked = pickedIds(props.answer);
  const toggle = (id: string) =>
    onChange({
      selected: picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id],
    });
  return (
    <ChoiceList
      {...props}
      control="checkbox"
      prompt={messages.question.selectSeveral}
      onPick={toggle}
    />
  );
}
