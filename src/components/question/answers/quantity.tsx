import { useId } from 'react';
import type { Part } from '#contract/questions';
import { markParts } from '../../../domain/part-marks';
import { messages } from '../../../messages';
import { answerWords } from '../../../messages/answers';
import { slotsOf } from '../../../theme/classes';
import type { AnswerProps } from './answer-props';
import { FilledPart } from './filled-part';
import { PartNotes } from './part-marks';

const classes = slotsOf('answer');

const nameOf = ({ control }: Part) => answerWords()[control === 'number' ? 'number' : 'unit'];

/** A number, and its unit from a list. */
export function QuantityAnswer(props: AnswerProps) {
  const id = useId();
  const { parts } = props.question;
  const marks = markParts(props.question, props.answer);
  return (
    <div className={classes.group} role="group" aria-labelledby={id}>
      <span id={id} className={classes.prompt}>
        {messages.question.answer}
      </span>
      <div className={slotsOf('filledPart').quantity}>
        {parts.map((part) => (
          <FilledPart
            key={part._id}
            area={props}
            part={part}
            name={nameOf(part)}
            placeholder={nameOf(part)}
            verdict={marks[part._id]?.verdict}
          />
        ))}
      </div>
      <PartNotes question={props.question} marks={marks} nameOf={nameOf} />
    </div>
  );
}
