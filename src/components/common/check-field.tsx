import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { slotsOf } from '../../theme/classes';

const classes = slotsOf('checkField');

interface CheckFieldProps {
  label: ReactNode;
  /** The id of a hint. */
  describedBy?: string;
  /** `mixed` is for a group of which only some are ticked. */
  checked: boolean | 'mixed';
  onChange: (checked: boolean) => void;
}

export function CheckField({ label, describedBy, checked, onChange }: CheckFieldProps) {
  const Mark = checked === 'mixed' ? Minus : Check;
  return (
    <label className={classes.root}>
      <input
        type="checkbox"
        className={classes.input}
        aria-describedby={describedBy}
        checked={checked === true}
        ref={(input) => {
          if (input) input.indeterminate = checked === 'mixed';
        }}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span className={classes.box}>
        <Mark size={14} strokeWidth={3} aria-hidden />
      </span>
      {label}
    </label>
  );
}
