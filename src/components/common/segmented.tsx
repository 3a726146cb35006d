import { slotsOf } from '../../theme/classes';
import { Button } from './button';

const classes = slotsOf('segmented');

interface SegmentedProps<Value extends string> {
  label: string;
  /** Each value's words. */
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

/** A switch between a few views of one thing. */
export function Segmented<Value extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentedProps<Value>) {
  return (
    <div role="group" aria-label={label} className={classes.group}>
      {(Object.keys(options) as Value[]).map((option) => (
        <Button
          key={option}
          unstyled
          className={classes.option}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {options[option]}
        </Button>
      ))}
    </div>
  );
}
