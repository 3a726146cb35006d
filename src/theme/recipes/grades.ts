import { column, note, row, slotRecipe, surface, wrap } from '../styles';

export const courseTotals = slotRecipe({
  grid: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(19rem, 100%), 1fr))',
    gap: { base: '2', sm: '4' },
  },
  card: {
    ...surface,
    ...row,
    gap: '3',
    height: 'full',
    minHeight: { base: '16', sm: '20' },
    padding: '3',
    transition: 'border-color {durations.toggle}',
    _hover: { borderColor: 'colorPalette.solid' },
    _before: {
      content: '""',
      alignSelf: 'stretch',
      flexShrink: 0,
      width: '1',
      borderRadius: 'full',
      bg: 'colorPalette.solid',
    },
    '& > svg': { flexShrink: 0, color: 'fg.muted' },
  },
  name: { flex: 1, minWidth: 0, fontWeight: 'medium' },
  grade: { maxWidth: '50%', fontSize: 'xl', fontWeight: 'semibold', color: 'colorPalette.fg' },
});

export const gradebook = slotRecipe({
  total: {
    ...column,
    gap: '1.5',
    padding: '4',
    borderRadius: 'lg',
    bg: 'colorPalette.subtle',
    '& > p > bdi': { color: 'colorPalette.fg' },
  },
  figure: { fontSize: '3xl', fontWeight: 'semibold', lineHeight: 1.2, color: 'primary.fg' },
  group: { ...surface, overflow: 'hidden' },
  category: { padding: '4', paddingBlock: '3', borderBottomWidth: '1px' },
  row: {
    ...column,
    gap: '1.5',
    padding: '4',
    '& + &': { borderTopWidth: '1px' },
    '&[data-subtotal=true]': { bg: 'bg.muted/60' },
  },
  line: {
    display: 'flex',
    alignItems: 'baseline',
    justifyContent: 'space-between',
    gap: '3',
    '& > :not(:last-child)': { display: 'block', fontWeight: 'medium', overflowWrap: 'anywhere' },
  },
  grade: { flexShrink: 0, maxWidth: '60%', fontSize: 'lg', fontWeight: 'semibold' },
  noGrade: { ...note, flexShrink: 0 },
  cells: {
    ...wrap,
    columnGap: '4',
    rowGap: '0.5',
    fontSize: 'xs',
    '& > div': { display: 'flex', gap: '1' },
    '& dt': { color: 'fg.muted' },
  },
  feedback: {
    marginTop: '1.5',
    paddingInlineStart: '3',
    borderInlineStartWidth: '3px',
    borderColor: 'primary.muted',
    fontSize: 'sm',
    '& > p': { fontSize: 'xs', color: 'fg.muted' },
  },
});
