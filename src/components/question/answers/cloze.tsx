import { markParts } from '../../../domain/part-marks';
import type { AnswerProps } from './answer-props';
import { FilledPart } from './filled-part';
import { Gaps } from './gaps';

/** Embedded answers: boxes, menus and groups of choices inside the stem. */
export function ClozeAnswer(props: AnswerProps) {
  const marks = markParts(props.question, props.answer);
  return (
    <Gaps question={props.question} marks={marks}>
      {(part, name) => (
        <FilledPart area={props} part={part} name={name} verdict={marks[part._id]?.verdict} />
      )}
    </Gaps>
  );
}
