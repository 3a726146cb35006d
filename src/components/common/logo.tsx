import { chakra } from '@chakra-ui/react';

/** A ward round that comes full circle, around a pulse. `public/icon.svg` is the same drawing. */
export function Logo({ size = '10' }: { size?: string }) {
  return (
    <chakra.svg
      viewBox="0 0 40 40"
      boxSize={size}
      flexShrink={0}
      color="primary.contrast"
      aria-hidden
    >
      <chakra.rect width="40px" height="40px" rx="11" fill="primary.solid" />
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
    </chakra.svg>
  );
}
