import {
  centre,
  column,
  cover,
  focusRing,
  iconTile,
  note,
  row,
  slotRecipe,
  surface,
  textControl,
  wrap,
} from '../styles';

/** Its one link stretches over all of it. */
const tappable = {
  position: 'relative',
  '& [data-opener]': { outline: 'none', _after: { ...cover, content: '""' } },
  '&:has([data-opener]:focus-visible)': { ...focusRing, outlineOffset: '-2px' },
};
const words = { flex: 1, minWidth: 0 };
const name = { fontWeight: 'medium', lineHeight: 1.35, overflowWrap: 'anywhere' };
const small = { fontSize: '0.8125rem', color: 'fg.muted' };

export const hero = slotRecipe({
  root: {
    position: 'relative',
    isolation: 'isolate',
    display: 'grid',
    gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 26rem' },
    alignItems: 'center',
    columnGap: '10',
    rowGap: { base: '4', lg: '5' },
    marginBlock: { base: '-2', sm: 0 },
    '&[data-week=false]': { marginBottom: { base: '2', sm: 0 } },
    padding: { sm: '6', lg: '8' },
    color: { base: 'white', _dark: 'fg' },
  },
  // On a phone it runs to the screen's edges, and the week hangs over its foot.
  backdrop: {
    position: 'absolute',
    zIndex: -1,
    inset: { base: '-0.75rem -1rem -1rem', sm: 0 },
    overflow: 'hidden',
    borderRadius: { base: '0 0 1.75rem 1.75rem', sm: '1.5rem' },
    background: 'linear-gradient(135deg, #08454f, #0e7280)',
    _dark: { background: 'linear-gradient(135deg, #0f2936, #14505f)' },
    '[data-week=true] > &': { bottom: { base: '10', sm: 0 } },
    '& > svg': {
      position: 'absolute',
      top: { base: '3.9rem', sm: '4.75rem', lg: '5' },
      insetInlineEnd: { base: 0, lg: '29.5rem' },
      width: { base: '6rem', sm: '8rem' },
      opacity: 0.25,
    },
  },
  search: { lg: { gridArea: '1 / 2', alignSelf: 'end' } },
  words: { ...column, gap: '0.5', lg: { gridArea: '1 / 1 / span 2', gap: '1.5' } },
  note: { minHeight: '1.5em', fontSize: { base: 'sm', lg: 'md' }, opacity: 0.92 },
  // A wide screen has the announcements in view already.
  headline: {
    ...row,
    hideFrom: 'lg',
    gap: '2',
    minHeight: '10',
    marginTop: '2',
    paddingInline: '3',
    borderRadius: 'md',
    bg: 'rgb(0 0 0 / 0.22)',
    fontSize: 'sm',
    outlineColor: 'white',
    '& > svg': { flexShrink: 0 },
    '& > span': { ...words, lineClamp: 1 },
  },
  week: { ...surface, padding: '1.5', color: 'fg' },
});

export const courseSearch = slotRecipe({
  root: {
    ...row,
    position: 'relative',
    color: 'fg.muted',
    '& > svg': { position: 'absolute', insetInlineStart: '4', pointerEvents: 'none' },
  },
  input: {
    ...textControl,
    paddingInline: '11',
    borderColor: 'transparent',
    borderRadius: 'full',
    _focusVisible: { outline: '2px solid white', outlineOffset: '2px' },
  },
  clear: { position: 'absolute', insetInlineEnd: 0, borderRadius: 'full' },
});

export const dayGrid = slotRecipe({
  root: { display: 'grid', gridTemplateColumns: 'repeat(7, minmax(0, 1fr))', gap: '0.5' },
  day: {
    ...column,
    alignItems: 'center',
    width: 'full',
    paddingBlock: '1.5',
    borderRadius: 'md',
    color: 'fg.muted',
    '&:is(button)': { color: 'fg', cursor: 'pointer', _hover: { bg: 'bg.muted' } },
    '&[aria-current]': { bg: 'primary.subtle', color: 'primary.fg' },
  },
  weekday: {
    fontSize: 'min(0.6875rem, 3vw)',
    whiteSpace: 'nowrap',
    ':nth-child(n + 8) > &': { display: 'none' },
  },
  date: { fontSize: 'lg', fontWeight: 'semibold', lineHeight: 1.35 },
  dots: {
    ...row,
    gap: '3px',
    height: '2.5',
    '& > span': { boxSize: '1.5', borderRadius: 'full', bg: 'colorPalette.solid' },
  },
});

export const homeLayout = slotRecipe({
  columns: {
    display: 'grid',
    gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 22rem' },
    alignItems: 'start',
    gap: { base: '6', sm: '8' },
  },
  column: { ...column, gap: '5' },
  section: { ...column, gap: '1.5', scrollMarginTop: '-14' },
  header: {
    ...row,
    justifyContent: 'space-between',
    columnGap: '3',
    flexWrap: 'wrap',
    minHeight: '9',
  },
  more: { minHeight: '9', fontSize: 'sm', fontWeight: 'medium' },
  toggle: { alignSelf: 'center' },
  quiet: {
    ...row,
    ...note,
    gap: '3',
    minHeight: '14',
    paddingInline: '4',
    paddingBlock: '1',
    border: '1px dashed {colors.neutral.muted}',
    borderRadius: 'lg',
    '& > svg': { flexShrink: 0 },
    '& > p': words,
  },
  periods: { ...row, justifyContent: 'space-between', gap: '2' },
  side: { ...column, gap: '3', lg: { gridArea: '1 / 2', position: 'sticky', top: '6' } },
  calendar: { ...surface, padding: '2', hideBelow: 'lg' },
});

/** A row of the agenda, or of the announcements. */
export const weekRow = slotRecipe({
  list: { ...surface, overflow: 'hidden', '& > * + *': { borderTopWidth: '1px' } },
  row: {
    ...tappable,
    display: 'flex',
    gap: '3',
    padding: '3',
    paddingInline: { sm: '4' },
    transition: 'background-color {durations.quick}',
    '&:has([data-opener])': { _hover: { bg: 'bg.muted' } },
  },
  tile: iconTile,
  words: { ...words, ...column, gap: '0.5' },
  head: {
    display: 'flex',
    alignItems: 'baseline',
    gap: '2',
    '& > :not(p)': { flexShrink: 0, paddingBlock: 0 },
  },
  name: { ...name, ...words },
  detail: {
    ...small,
    ...wrap,
    columnGap: '2',
    '& > strong': { color: 'fg', fontWeight: 'medium' },
  },
  course: { color: 'colorPalette.fg', fontWeight: 'medium' },
  badges: {
    ...wrap,
    gap: '1.5',
    marginTop: '0.5',
    _empty: { display: 'none' },
    '& > span': { paddingBlock: '0.5', paddingInline: '2' },
  },
  text: { ...small, '& :is(a, button)': { position: 'relative' } },
  excerpt: { ...note, lineClamp: 2 },
  time: { fontSize: 'xs', color: 'fg.muted', textAlign: 'end', maxWidth: '45%' },
});

export const continueCard = slotRecipe({
  list: { ...column, gap: '2' },
  card: {
    ...surface,
    ...tappable,
    ...row,
    gap: '3',
    padding: '3',
    paddingInline: '4',
    bg: 'warning.subtle',
    borderColor: 'warning.muted',
  },
  words,
  state: { ...row, gap: '1.5', fontSize: 'xs', fontWeight: 'medium', color: 'warning.fg' },
  name: { ...name, fontWeight: 'semibold' },
  detail: small,
  // A transform would shrink the stretched link to the button.
  button: { position: 'static', transform: 'none !important' },
});

const tile = {
  ...surface,
  ...tappable,
  ...column,
  gap: '0.5',
  height: 'full',
  padding: '3.5',
  transition: 'border-color {durations.toggle}',
  _hover: { borderColor: 'colorPalette.solid' },
};

export const homeTile = slotRecipe({
  pair: { display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: '3' },
  grid: {
    display: 'grid',
    gridTemplateColumns: {
      base: 'repeat(2, minmax(0, 1fr))',
      sm: 'repeat(auto-fill, minmax(11rem, 1fr))',
    },
    gap: '3',
  },
  shortcut: { ...tile, colorPalette: 'primary' },
  course: {
    ...tile,
    bg: 'colorPalette.subtle',
    borderColor: 'colorPalette.muted/50',
    boxShadow: 'none',
  },
  top: { ...row, justifyContent: 'space-between', height: '11', marginBottom: '1.5' },
  icon: iconTile,
  courseIcon: {
    ...iconTile,
    colorPalette: undefined,
    bg: 'colorPalette.solid',
    color: 'colorPalette.contrast',
  },
  name: { ...name, fontWeight: 'semibold', overflowWrap: 'break-word' },
  detail: small,
  count: { fontSize: '2xl', fontWeight: 'semibold', color: 'primary.fg' },
  ring: {
    ...centre,
    boxSize: '11',
    fontSize: '0.6875rem',
    fontWeight: 'semibold',
    color: 'colorPalette.fg',
    '& > *': { gridArea: '1 / 1' },
    '& > svg': {
      rotate: '-90deg',
      fill: 'none',
      stroke: 'colorPalette.solid',
      strokeWidth: '3.5px',
    },
    '& circle:first-of-type': { stroke: 'colorPalette.muted' },
  },
});
