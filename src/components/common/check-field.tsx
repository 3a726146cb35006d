import { Check } from 'lucide-react';
import { focusRing, invisibleInput } from '../../theme/styles';
import { classesOf } from '../../theme/system';

const classes = classesOf({
  root: {
    position: 'relative',
    display: 'inline-flex',
    alignItems: 'center',
    gap: '2.5',
    minHeight: 'touch',
    fontSize: 'sm',
    cursor: 'pointer',
  },
  input: invisibleInput,
  box: {
    display: 'grid',
    placeItems: 'center',
    boxSize: '5',
    borderWidth: '1.5px',
    borderColor: 'border.control',
    borderRadius: 'sm',
    color: 'primary.contrast',
    'input:checked + &': { bg: 'primary.solid', borderColor: 'primary.solid' },
    'input:focus-visible + &': focusRing,
  },
});

interface CheckFieldProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function CheckField({ label, checked, onChange }: CheckFieldProps) {
  return (
    <label className={classes.root}>
      <input
        type="checkbox"
        className={classes.input}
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
