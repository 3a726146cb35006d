import { classesOf } from '../../theme/system';

const classes = classesOf({
  track: { height: '1.5', borderRadius: 'full', bg: 'neutral.muted', overflow: 'hidden' },
  fill: {
    height: 'full',
    borderRadius: 'full',
    bg: 'primary.solid',
    '&[data-unknown=true]': { animation: 'pulse 1.4s ease-in-out infinite' },
  },
});

interface ProgressBarProps {
  label: string;
  /** From 0 to 1, or null while unknown. */
  value: number | null;
}

export function ProgressBar({ label, value }: ProgressBarProps) {
  const percent = value === null ? undefined : Math.round(value * 100);
  return (
    <div className={classes.track} role="progressbar" aria-label={label} aria-valuenow={percent}>
      <div
        className={classes.fill}
        data-unknown={value === null}
        style={{ width: `${percent ?? 100}%` }}
      />
    </div>
  );
}
