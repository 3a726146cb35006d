import type { AriaAttributes } from 'react';
import { valueIn } from '#contract/answers';
import type { Part } from '#contract/questions';
import { AnswerStatus } from '../../../domain/answer-status';
import { isMainlyArabic, isolateWhole } from '../../../domain/bidi';
import { messages } from '../../../messages';
import { slotsOf } from '../../../theme/classes';
import { plainText } from '../../rich-text/rich-text';
import type { AnswerProps } from './answer-props';

const classes = slotsOf('answer');

type PartSelectProps = AnswerProps & AriaAttributes & { part: Part };

/** The drop-down of one row to match or one gap to fill. */
export function PartSelect(props: PartSelectProps) {
  const { part, question, answer, status, locked, onChange, ...aria } = props;
  const placed = valueIn('placed', answer);
  const place = (choiceId: string) => {
    const { [part._id]: replaced, ...others } = placed;
    onChange({ placed: choiceId ? { ...others, [part._id]: choiceId } : others });
  };
  const labelOf = (id: string) =>
    plainText(question.choices.find((choice) => choice._id === id)?.displayLabel ?? '');
  const options = part.choices.map((id) => ({ id, label: labelOf(id) }));
  // The whole list has one direction, and a phone's own picker ignores an option's `dir`.
  const hasArabic = [messages.question.choose, ...options.map(({ label }) => label)].some(
    isMainlyArabic,
  );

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
      {options.map(({ id, label }) => (
        <option key={id} value={id}>
          {hasArabic ? isolateWhole(label) : label}
        </option>
      ))}
    </select>
  );
}
