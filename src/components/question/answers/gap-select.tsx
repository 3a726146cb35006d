import { markParts } from '../../../domain/part-marks';
import type { AnswerProps } from './answer-props';
import { Gaps } from './gaps';
import { PlacedMenu } from './placed-menu';

/** Select missing words: the stem, with a drop-down in each of its gaps. */
export function GapSelectAnswer(props: AnswerProps) {
  const marks = markParts(props.question, props.answer);
  return (
    <Gaps question={props.question} marks={marks}>
      {(part, name) => <PlacedMenu area={props} part={part} marks={marks} aria-label={name} />}
    </Gaps>
  );
}
