import { centre, column, note, row, slotRecipe, surface, wrap } from '../styles';

export const standing = slotRecipe({
  facts: {
    ...row,
    flexWrap: 'wrap',
    columnGap: '1.5',
    rowGap: '1',
    marginTop: '1',
    fontSize: 'xs',
    color: 'fg.muted',
    _empty: { display: 'none' },
    '& > .r-badge': { paddingBlock: '0.5', paddingInline: '2' },
  },
  change: { bg: 'primary.solid', color: 'primary.contrast' },
  grade: { colorPalette: 'primary', fontWeight: 'semibold' },
  outOf: { fontWeight: 'normal', fontSize: 'max(0.6em, 0.75rem)', whiteSpace: 'nowrap' },
  deadline: { ...wrap, columnGap: '1.5', '& > strong': { color: 'fg', fontWeight: 'medium' } },
  conditions: { flexBasis: 'full' },
  unseen: { srOnly: true },
  mark: {
    position: 'relative',
    ...centre,
    flexShrink: 0,
    boxSize: 'touch',
    marginInlineStart: '-3',
    marginInlineEnd: '-2',
    color: 'border.control',
    '&:is(label)': { cursor: 'pointer' },
    '&[data-done=true]': { color: 'primary.fg' },
    '& > svg': { boxSize: '5' },
  },
});

export const courseSummary = slotRecipe({
  root: {
    ...column,
    gap: '3',
    padding: { base: '3', sm: '4' },
    borderRadius: 'lg',
    bg: 'colorPalette.subtle',
    fontSize: 'sm',
  },
  waiting: { width: '60%', height: '1.5em', borderRadius: 'sm', bg: 'colorPalette.muted/50' },
  progress: {
    display: 'grid',
    gridTemplateColumns: 'auto 1fr auto',
    alignItems: 'center',
    gap: '3',
    '& > [role=progressbar]': { bg: 'colorPalette.muted', '& > *': { bg: 'colorPalette.solid' } },
    '& > strong': { color: 'colorPalette.fg' },
  },
  changed: { ...row, gap: '2', '& > svg': { flexShrink: 0, color: 'colorPalette.fg' } },
  actions: { ...wrap, gap: '2', _empty: { display: 'none' }, '& > *': { flexGrow: 1 } },
});

/** A course's sections, or a book's chapters. */
export const contentsList = slotRecipe({
  wideOnly: { hideBelow: 'lg' },
  folding: {
    ...surface,
    lg: { bg: 'transparent', borderWidth: 0, boxShadow: 'none' },
    '& > ol': { padding: { base: '2', lg: 0 }, paddingTop: 0 },
    '&[data-open=false] > ol': { hideBelow: 'lg' },
  },
  title: { hideBelow: 'lg', padding: '3', fontSize: 'sm', fontWeight: 'semibold' },
  toggle: {
    ...row,
    hideFrom: 'lg',
    gap: '2',
    width: 'full',
    minHeight: '12',
    paddingInline: '4',
    borderRadius: 'lg',
    fontWeight: 'medium',
    cursor: 'pointer',
    '&[aria-expanded=true] > svg:last-child': { rotate: '180deg' },
  },
  list: { ...column, gap: '0.5' },
  item: {
    ...row,
    ...note,
    position: 'relative',
    gap: '2',
    width: 'full',
    minHeight: { base: 'touch', lg: '9' },
    paddingInline: '3',
    paddingBlock: '1.5',
    borderRadius: 'md',
    outlineOffset: '-2px',
    cursor: 'pointer',
    _hover: { bg: 'bg.muted' },
    '&[data-nested=true]': { paddingInlineStart: '7' },
    '&[aria-current=true]': { bg: 'primary.subtle', color: 'primary.fg', fontWeight: 'medium' },
  },
  name: { flex: 1, minWidth: 0, textAlign: 'start' },
  dot: { flexShrink: 0, boxSize: '2', borderRadius: 'full', bg: 'primary.solid' },
  count: { flexShrink: 0, fontSize: 'xs', fontWeight: 'normal' },
});

export const emptySections = slotRecipe({
  root: {
    ...note,
    border: '1px dashed {colors.neutral.muted}',
    borderRadius: 'lg',
    '&[open] svg': { rotate: '180deg' },
  },
  summary: {
    ...row,
    justifyContent: 'space-between',
    minHeight: '12',
    paddingInline: '4',
    borderRadius: 'lg',
    cursor: 'pointer',
    '&::-webkit-details-marker': { display: 'none' },
  },
  list: { ...column, gap: '2', padding: '4', paddingTop: 0 },
});

export const description = slotRecipe({
  root: { position: 'relative' },
  box: {
    '[data-open=false] > &': { maxHeight: '8.25em', overflow: 'hidden' },
    '[data-cut=true] > &': {
      maskImage: 'linear-gradient(to top, transparent 1.9em, black 3.9em)',
    },
  },
  // Laid over the cut, so that nothing moves when the text turns out to be long.
  toggle: {
    minHeight: '8',
    fontSize: 'sm',
    fontWeight: 'medium',
    '[data-cut=true] > &': { position: 'absolute', bottom: 0, insetInlineStart: 0 },
  },
});
