import { slotsOf } from '../../theme/classes';

const classes = slotsOf('spinner');

export type SpinnerType = keyof typeof classes;

interface SpinnerProps {
  type?: SpinnerType;
  /** Any CSS length. */
  size?: string;
}

/** Decoration in the current text colour. Put words beside it. */
export function Spinner({ type = 'ripple', size = '3.5rem' }: SpinnerProps) {
  return (
    <span className={classes[type]} style={{ fontSize: size }} aria-hidden>
      {[0, 1, 2].map((order) => (
        <span key={order} style={{ '--order': order } as React.CSSProperties} />
      ))}
    </span>
  );
}
