import { useId } from 'react';
import { slotsOf } from '../../../theme/classes';
import { RichText } from '../../rich-text/rich-text';
import type { AnswerProps } from './answer-props';
import { PartSelect } from './part-select';

const classes = slotsOf('answer');

export function MatchAnswer(props: AnswerProps) {
  const id = useId();
  return (
    <div className={classes.group}>
      {props.question.parts.map((part, index) => (
        <div key={part._id} className={classes.matchRow}>
          <RichText id={`${id}-${index}`} html={part.displayLabel} />
          <PartSelect {...props} part={part} aria-labelledby={`${id}-${index}`} />
        </div>
      ))}
    </div>
  );
}
