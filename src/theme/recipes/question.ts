import { column, inlineRow, row, slotRecipe, springy, stack, surface, tinted } from '../styles';

const inset = { paddingInline: { base: '4', sm: '6' } };

export const questionCard = slotRecipe({
  card: { ...surface, overflow: 'hidden', contain: 'content', outlineOffset: 0 },
  titleBar: {
    ...inset,
    ...row,
    ...tinted,
    flexWrap: 'wrap',
    justifyContent: 'space-between',
    columnGap: '3',
    paddingBlock: '2.5',
    transition: 'background-color {durations.shared}',
    '& > h2': { fontWeight: 'semibold' },
  },
  status: { ...inlineRow, gap: '1.5', fontSize: 'sm' },
  body: { ...inset, ...stack, gap: '4', paddingBlock: { base: '4', sm: '5' } },
});

const footLine = {
  ...row,
  paddingInlineStart: { base: '4', sm: '6' },
  paddingInlineEnd: { base: '1', sm: '3' },
  borderTopWidth: '1px',
  color: 'fg.muted',
};

export const interactionBar = slotRecipe({
  bar: footLine,
  comment: {
    flex: 1,
    minWidth: 0,
    bg: 'transparent',
    fontSize: { base: '0.6875rem', sm: 'xs' },
    truncate: true,
    cursor: 'not-allowed',
    _placeholder: { color: 'fg.muted', opacity: 1 },
  },
  note: { ...footLine, paddingBlock: '1.5', justifyContent: 'space-between', fontSize: 'sm' },
  reason: { paddingInline: { base: '4', sm: '6' }, paddingBlock: '3', borderTopWidth: '1px' },
  reasonActions: { display: 'flex', justifyContent: 'end', gap: '2', marginTop: '2' },
  toggles: { display: 'flex', gap: { sm: '1' } },
  toggle: {
    ...springy,
    ...inlineRow,
    justifyContent: 'center',
    gap: { base: '0.5', sm: '1.5' },
    minWidth: { base: '2.375rem', sm: '14' },
    height: 'touch',
    paddingInline: '1',
    // The whole height takes a tap, and only the middle is coloured.
    borderBlock: '6px solid transparent',
    backgroundClip: 'padding-box',
    borderRadius: '0.625rem / 1rem',
    fontSize: 'xs',
    cursor: 'pointer',
    '&[aria-pressed=true]': {
      backgroundColor: 'primary.subtle',
      color: 'primary.fg',
      '& svg': { fill: 'primary.muted' },
    },
  },
});

export const saveIndicator = slotRecipe({
  root: {
    ...inlineRow,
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
