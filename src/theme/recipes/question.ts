import { column, slotRecipe, springy, surface } from '../styles';

const inset = { paddingInline: { base: '4', sm: '6' } };

export const questionCard = slotRecipe({
  card: { ...surface, overflow: 'hidden', contain: 'content', outlineOffset: 0 },
  titleBar: {
    ...inset,
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    justifyContent: 'space-between',
    columnGap: '3',
    paddingBlock: '2.5',
    bg: 'colorPalette.subtle',
    color: 'colorPalette.fg',
    transition: 'background-color {durations.shared}',
    '& > h2': { fontWeight: 'semibold' },
  },
  status: { display: 'inline-flex', alignItems: 'center', gap: '1.5', fontSize: 'sm' },
  body: {
    ...inset,
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: '4',
    paddingBlock: { base: '4', sm: '5' },
  },
});

export const interactionBar = slotRecipe({
  bar: {
    display: 'flex',
    flexWrap: 'wrap-reverse',
    alignItems: 'center',
    columnGap: '3',
    rowGap: '1',
    paddingInline: { base: '4', sm: '6' },
    paddingTop: '1.5',
    paddingBottom: { base: '3', md: '1.5' },
    borderTopWidth: '1px',
  },
  comment: {
    flex: '999 1 16rem',
    minWidth: 0,
    height: '8',
    paddingInline: '3',
    borderRadius: 'full',
    bg: 'bg.muted',
    fontSize: 'xs',
    lineHeight: '2rem',
    color: 'fg.muted',
    truncate: true,
    cursor: 'not-allowed',
    _placeholder: { color: 'fg.muted', opacity: 1 },
  },
  toggles: { display: 'flex', flex: '1 1 auto', justifyContent: 'space-between', gap: '1' },
  toggle: {
    ...springy,
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '1.5',
    minWidth: '14',
    height: 'touch',
    paddingInline: '2',
    borderRadius: 'md',
    color: 'fg.muted',
    fontSize: 'sm',
    cursor: 'pointer',
    '&[aria-pressed=true]': {
      bg: 'primary.subtle',
      color: 'primary.fg',
      '& svg': { fill: 'primary.muted' },
    },
  },
});

export const saveIndicator = slotRecipe({
  root: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '1.5',
    fontSize: 'sm',
    '& > svg': { flexShrink: 0 },
    // Stands out without a colour, since those are kept for grading.
    '&:not([data-save=saved], [data-save=saving])': {
      paddingInline: '2',
      borderRadius: 'full',
      bg: 'neutral.solid',
      color: 'neutral.contrast',
    },
  },
});

export const conflict = slotRecipe({
  sides: {
    display: 'grid',
    gridTemplateColumns: { base: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' },
    gap: '2',
    width: 'full',
  },
  side: { ...surface, ...column, gap: '1', padding: '3.5', borderRadius: 'md' },
  label: { fontSize: 'xs', color: 'fg.muted' },
  keep: { marginTop: 'auto' },
  answer: {
    marginBottom: '1',
    '& mark': {
      paddingInline: '1',
      borderRadius: 'sm',
      boxDecorationBreak: 'clone',
      bg: 'primary.subtle',
      color: 'fg',
      fontWeight: 'semibold',
    },
  },
});
