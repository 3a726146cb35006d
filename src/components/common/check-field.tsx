import { Check } from 'lucide-react';
import { slotsOf } from '../../theme/classes';

const classes = slotsOf('checkField');

interface CheckFieldProps {
  label: string;
  /** The id of a hint. */
  describedBy?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function CheckField({ label, describedBy, checked, onChange }: CheckFieldProps) {
  return (
    <label className={classes.root}>
      <input
        type="checkbox"
        className={classes.input}
        aria-describedby={describedBy}
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span className={classes.box}>
        {checked && <Check size={14} strokeWidth={3} aria-hidden />}
      </span>
      {label}
    </label>
  );
}
