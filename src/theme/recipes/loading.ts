import { column, cover, inlineRow, row, slotRecipe } from '../styles';

export const progressBar = slotRecipe({
  track: { height: '1.5', borderRadius: 'full', bg: 'neutral.muted', overflow: 'hidden' },
  fill: {
    height: 'full',
    borderRadius: 'full',
    bg: 'primary.solid',
    '&[data-unknown=true]': { animation: 'pulse 1.4s ease-in-out infinite' },
  },
});

const frame = { ...inlineRow, flexShrink: 0, boxSize: '1em' };

export const spinner = slotRecipe({
  ripple: {
    ...frame,
    position: 'relative',
    '& > span': {
      ...cover,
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

export const pageSpinner = slotRecipe({
  root: {
    ...column,
    alignItems: 'center',
    justifyContent: 'center',
    gap: '3',
    color: 'primary.fg',
    '&[data-overlay=true]': { ...cover, bg: 'bg.panel/90', borderRadius: 'inherit' },
    '&[data-overlay=false]': { minHeight: '60dvh', animation: 'fade-in {durations.shared}' },
  },
});

export const loading = slotRecipe({
  region: { position: 'relative', display: 'grid' },
  column: { gap: '4' },
  label: { srOnly: true },
  skeleton: {
    bg: 'bg.muted',
    borderRadius: 'sm',
    animation: 'pulse 1.4s ease-in-out infinite',
    '&[data-block=true]': { borderRadius: 'md' },
  },
  row: { ...row, gap: '3' },
  lines: { ...column, gap: '2' },
});
