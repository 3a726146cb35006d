import { classesOf } from '../../theme/system';

const frame = { display: 'inline-flex', flexShrink: 0, alignItems: 'center', boxSize: '1em' };

const classes = classesOf({
  ripple: {
    ...frame,
    position: 'relative',
    '& > span': {
      position: 'absolute',
      inset: 0,
      border: '0.07em solid currentColor',
      borderRadius: 'full',
      animation: 'ripple 1.5s ease-out infinite',
      animationDelay: 'calc(var(--order) * -0.5s)',
    },
  },
  bars: {
    ...frame,
    gap: '0.17em',
    '& > span': {
      flex: 1,
      height: '0.9em',
      bg: 'currentColor',
      borderRadius: 'full',
      animation: 'bar 0.9s ease-in-out infinite',
      animationDelay: 'calc(var(--order) * 0.15s)',
    },
  },
  dots: {
    ...frame,
    gap: '0.1em',
    '& > span': {
      flex: 1,
      aspectRatio: '1',
      bg: 'currentColor',
      borderRadius: 'full',
      animation: 'dot 1.1s ease-in-out infinite',
      animationDelay: 'calc(var(--order) * 0.18s)',
    },
  },
});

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
