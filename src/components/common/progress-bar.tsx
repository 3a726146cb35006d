import { slotsOf } from '../../theme/classes';

const classes = slotsOf('progressBar');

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
