import type { AriaAttributes } from 'react';
import type { Part } from '#contract/questions';
import { AnswerStatus } from '../../../domain/answer-status';
import { messages } from '../../../messages';
import { plainText } from '../../rich-text/rich-text';
import { answerClasses as classes } from './answer-classes';
import type { AnswerProps } from './answer-props';

type PartSelectProps = AnswerProps & AriaAttributes & { part: Part };

/** The drop-down of one row to match or one gap to fill. */
export function PartSelect(props: PartSelectProps) {
  const { part, question, answer, status, locked, onChange, ...aria } = props;
  const placed = answer && 'placed' in answer ? answer.placed : {};
  const place = (choiceId: string) => {
    const { [part._id]: replaced, ...others } = placed;
    onChange({ placed: choiceId ? { ...others, [part._id]: choiceId } : others });
  };
  const labelOf = (id: string) =>
    plainText(question.choices.find((choice) => choice._id === id)?.displayLabel ?? '');

  return (
    <select
      {...aria}
      className={classes.control}
      // Short of full marks, the verdict does not say which parts were right.
      data-tone={status === AnswerStatus.correct ? 'success' : 'primary'}
      dir="auto"
      disabled={locked}
      value={placed[part._id] ?? ''}
      onChange={({ target }) => place(target.value)}
    >
      <option value="">{messages.question.choose}</option>
      {part.choices.map((id) => (
        <option key={id} value={id}>
          {labelOf(id)}
        </option>
      ))}
    </select>
  );
}
