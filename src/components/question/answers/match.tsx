import { useId } from 'react';
import { markParts } from '../../../domain/part-marks';
import { slotsOf } from '../../../theme/classes';
import { RichText } from '../../rich-text/rich-text';
import type { AnswerProps } from './answer-props';
import { PartNote } from './part-marks';
import { PlacedMenu } from './placed-menu';

const classes = slotsOf('answer');

export function MatchAnswer(props: AnswerProps) {
  const id = useId();
  const marks = markParts(props.question, props.answer);
  return (
    <div className={classes.group}>
      {props.question.parts.map((part, index) => (
        <div key={part._id} className={classes.matchRow}>
          <RichText id={`${id}-${index}`} html={part.displayLabel} />
          <PlacedMenu area={props} part={part} marks={marks} aria-labelledby={`${id}-${index}`} />
          <PartNote mark={marks[part._id]} />
        </div>
      ))}
    </div>
  );
}
