import { classesOf } from '../../theme/system';

const classes = classesOf({
  group: { display: 'flex', flexShrink: 0, padding: '0.5', borderRadius: 'md', bg: 'bg.muted' },
  option: {
    flex: 'auto',
    minHeight: '9',
    paddingInline: '2',
    borderRadius: '0.5rem',
    color: 'fg.muted',
    fontSize: 'sm',
    cursor: 'pointer',
    '&[aria-pressed=true]': {
      bg: 'bg.panel',
      color: 'primary.fg',
      fontWeight: 'medium',
      boxShadow: 'card',
    },
  },
});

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
        <button
          key={option}
          type="button"
          className={classes.option}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {options[option]}
        </button>
      ))}
    </div>
  );
}
