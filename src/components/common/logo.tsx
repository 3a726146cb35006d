import { classOf } from '../../theme/classes';

/** A ward round that comes full circle, around a pulse. `src/theme/icon.svg` is the same drawing. */
export function Logo({ size = '2.5rem' }: { size?: string }) {
  return (
    <svg
      viewBox="0 0 40 40"
      className={classOf('logo')}
      style={{ width: size, height: size }}
      aria-hidden
    >
      <rect width="40" height="40" rx="11" />
      <g
        fill="none"
        stroke="currentColor"
        strokeWidth="2.6"
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        <path d="M31.5 20A11.5 11.5 0 1 1 26 10.2" />
        <path d="M13.5 20.5h3l2.2-5 3.1 9.5 2-4.5h2.7" strokeWidth="2.2" />
      </g>
      <circle cx="30.2" cy="14.2" r="1.9" fill="currentColor" />
    </svg>
  );
}
