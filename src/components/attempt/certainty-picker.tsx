import { useId } from 'react';
import type { Certainty } from '#contract/questions';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';

const classes = slotsOf('certaintyPicker');

/** What a right and a wrong answer earn at each level, in multiples of the question's mark. */
const STAKES = [
  { level: 1, right: '+1', wrong: '0' },
  { level: 2, right: '+2', wrong: '−2' },
  { level: 3, right: '+3', wrong: '−6' },
] as const;

interface CertaintyPickerProps {
  value: Certainty | undefined;
  locked?: boolean;
  onChange: (certainty: Certainty) => void;
}

/** The platform lets a certainty be changed but not taken back, so there is no way to clear it. */
export function CertaintyPicker({ value, locked = false, onChange }: CertaintyPickerProps) {
  const words = messages.attempt.behaviour;
  const name = useId();
  return (
    <fieldset className={classes.root} disabled={locked}>
      <legend className={classes.legend}>{words.howSure}</legend>
      <div className={classes.levels}>
        {STAKES.map(({ level, right, wrong }) => (
          <label key={level} className={classes.level} data-picked={level === value || undefined}>
            <input
              type="radio"
              name={name}
              className={classes.input}
              checked={level === value}
              onChange={() => onChange(level)}
            />
            <span className={classes.name}>{words.certainties[level]}</span>{' '}
            <span className={classes.stakes}>
              <span>
                {words.ifRight} <bdi dir="ltr">{right}</bdi>
              </span>{' '}
              <span>
                {words.ifWrong} <bdi dir="ltr">{wrong}</bdi>
              </span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
