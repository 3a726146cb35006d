import {
  column,
  cover,
  focusRing,
  iconTile,
  note,
  panel,
  row,
  slotRecipe,
  stack,
  surface,
  wrap,
} from '../styles';

const snug = { ...surface, padding: { base: '4', sm: '5' } };
const unavailable = {
  bg: 'transparent',
  color: 'fg.muted',
  borderStyle: 'dashed',
  borderColor: 'neutral.muted',
  boxShadow: 'none',
};

export const catalogueCard = slotRecipe({
  grid: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(17rem, 100%), 1fr))',
    gap: '4',
  },
  card: {
    ...snug,
    ...column,
    position: 'relative',
    gap: '3',
    height: 'full',
    transition: 'border-color {durations.toggle}',
    '&[data-opens=true]': { _hover: { borderColor: 'primary.solid' } },
    '&[data-opens=false]': { ...unavailable, cursor: 'not-allowed' },
    '&:has(h2 a:focus-visible)': focusRing,
  },
  header: {
    ...row,
    gap: '3',
    '& > h2': { minWidth: 0 },
    '& a': { outline: 'none', _after: { ...cover, content: '""' } },
  },
  icon: iconTile,
  description: { ...note, lineClamp: 4 },
  footer: { ...wrap, gap: '2', marginTop: 'auto' },
  skeleton: { ...snug, display: 'grid', gap: '4' },
});

export const courseSection = slotRecipe({
  section: {
    ...panel,
    ...stack,
    gap: '3',
    outline: 'none',
    scrollMarginTop: '-14',
    '&[data-nested=true]': { padding: '3.5', boxShadow: 'none' },
    '&[data-available=false]': unavailable,
  },
  stack: { ...column, gap: '1' },
  titleRow: { ...row, justifyContent: 'space-between', flexWrap: 'wrap', gap: '2' },
  badge: { flexShrink: 0 },
  skeleton: { ...panel, display: 'grid', gap: '4' },
});

export const moduleRow = slotRecipe({
  row: {
    ...row,
    position: 'relative',
    gap: '3',
    padding: '2',
    marginInline: '-2',
    borderRadius: 'md',
    transition: 'background-color {durations.quick}',
    '&[data-opens=true]': { _hover: { bg: 'bg.muted' } },
    '&[data-available=false]': { color: 'fg.muted' },
    '&:has([data-opener]:focus-visible)': focusRing,
  },
  tile: {
    ...iconTile,
    colorPalette: 'neutral',
    // Beside two buttons and a tick, it would leave the name no room.
    '@media (max-width: 22rem)': { '&:has(~ div > button + button)': { display: 'none' } },
  },
  workTile: iconTile,
  words: { flex: 1, minWidth: 0 },
  name: { fontWeight: 'medium', overflowWrap: 'anywhere' },
  opener: {
    textAlign: 'start',
    overflowWrap: 'inherit',
    cursor: 'pointer',
    outline: 'none',
    _after: { ...cover, content: '""' },
  },
  detail: { ...row, flexWrap: 'wrap', columnGap: '2.5', fontSize: 'xs', color: 'fg.muted' },
  viewed: { ...row, gap: '0.5', color: 'primary.fg' },
  actions: { display: 'flex', position: 'relative' },
  hint: { flexShrink: 0, marginInlineEnd: '1', color: 'fg.muted' },
  below: { paddingInlineStart: { base: '3', sm: '3.25rem' } },
  description: { ...note, paddingBottom: '2' },
  label: { ...row, justifyContent: 'space-between', gap: '3', paddingBlock: '2' },
});
