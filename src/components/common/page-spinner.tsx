import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Spinner, type SpinnerType } from './spinner';

const classes = slotsOf('pageSpinner');

interface PageSpinnerProps {
  type?: SpinnerType;
  /** Covers the nearest positioned ancestor, and says "Loading..." in words. */
  overlay?: boolean;
}

export function PageSpinner({ type, overlay = false }: PageSpinnerProps) {
  return (
    <div role="status" className={classes.root} data-overlay={overlay}>
      <Spinner type={type} />
      <p className={overlay ? undefined : slotsOf('loading').label}>{messages.loading}</p>
    </div>
  );
}
