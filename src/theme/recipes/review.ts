import { column, note, outlined, row, slotRecipe, stack, wrap } from '../styles';

export const classShares = slotRecipe({
  caption: { ...note, marginBottom: '1.5' },
  list: { ...stack, gap: '1', fontSize: 'sm' },
  row: {
    position: 'relative',
    isolation: 'isolate',
    display: 'flex',
    gap: '2.5',
    paddingInline: '2.5',
    paddingBlock: '1',
    borderRadius: 'sm',
    bg: 'bg',
    '&::before': {
      content: '""',
      position: 'absolute',
      zIndex: -1,
      insetBlock: 0,
      insetInlineStart: 0,
      width: 'max(var(--share), 2px)',
      borderRadius: 'sm',
      bg: 'colorPalette.muted',
      opacity: 0.6,
    },
    '& > b': { fontWeight: 'medium', _empty: { display: 'none' } },
  },
  label: { flex: 1, minWidth: 0, truncate: true },
});

export const keyPanel = slotRecipe({
  root: { ...stack, gap: '3', animation: 'rise {durations.panel}' },
  row: {
    ...row,
    flexWrap: 'wrap',
    gap: '3',
    padding: '4',
    borderRadius: 'md',
    bg: 'bg.muted',
  },
  asks: { ...wrap, gap: '2', '& > :not(:only-child)': { flexGrow: 1 } },
  key: { flex: '1 1 13rem', minWidth: 0 },
  // A row's label may be a paragraph, and its answer belongs on the same line.
  answer: { fontWeight: 'medium', '& li > p:only-of-type': { display: 'inline' } },
  label: note,
  feedback: { ...stack, gap: '1', paddingInlineStart: '3.5', borderInlineStartWidth: '3px' },
});

export const explanation = slotRecipe({
  root: {
    ...column,
    ...outlined,
    gap: '3',
    padding: '4',
    borderColor: 'primary.muted',
    animation: 'rise {durations.panel}',
  },
  header: { ...row, gap: '2', color: 'primary.fg' },
  title: { fontSize: 'sm' },
  // It takes no height, so the panel does not jump when the text is complete.
  action: { marginInlineStart: 'auto', marginBlock: '-3', flexShrink: 0 },
  body: { ...column, gap: '2', _empty: { display: 'none' } },
  plain: { whiteSpace: 'pre-wrap' },
  notice: { fontSize: 'xs', color: 'fg.muted' },
});
