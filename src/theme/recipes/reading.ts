import { column, cover, focusRing, note, panel, row, slotRecipe, surface, wrap } from '../styles';

export const readingSheet = slotRecipe({
  root: { ...panel, ...column, gap: '3' },
  text: { fontSize: 'reading' },
  moodleLink: { ...column, gap: '1.5', '& > p': { fontSize: 'xs', color: 'fg.muted' } },
});

export const forum = slotRecipe({
  threads: { ...surface, overflow: 'hidden' },
  thread: {
    ...column,
    position: 'relative',
    gap: '1',
    padding: '4',
    _hover: { bg: 'bg.muted' },
    '& + &': { borderTopWidth: '1px' },
    '& a': { outline: 'none', _after: { ...cover, content: '""' } },
    '&:has(a:focus-visible)': { ...focusRing, outlineOffset: '-2px', borderRadius: 'lg' },
  },
  titleRow: {
    display: 'flex',
    alignItems: 'start',
    justifyContent: 'space-between',
    gap: '3',
    '& > a': { fontWeight: 'semibold', overflowWrap: 'anywhere' },
  },
  excerpt: { ...note, maxWidth: 'fit-content', lineClamp: 2 },
  facts: {
    ...wrap,
    columnGap: '3',
    fontSize: 'xs',
    color: 'fg.muted',
    '& > span': { ...row, gap: '1' },
  },
  posts: { ...column, gap: '3' },
  post: {
    ...panel,
    ...column,
    gap: '3',
    '& + &': { paddingBlock: '4', gap: '2', boxShadow: 'none' },
    '&[data-depth="1"]': { marginInlineStart: { base: '3', sm: '6' } },
    '&[data-depth="2"]': { marginInlineStart: { base: '6', sm: '12' } },
    '& > div > a': { sm: { alignSelf: 'start' } },
  },
  byline: {
    ...row,
    flexWrap: 'wrap',
    columnGap: '3',
    rowGap: '1',
    '& > div': { flex: '1 0 10rem' },
  },
  reply: { alignSelf: 'start', marginInline: '-3', marginBottom: '-2' },
});

export const chapterLinks = slotRecipe({
  root: { display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: '3' },
  link: {
    ...surface,
    ...column,
    alignItems: 'start',
    gap: '0.5',
    padding: '3.5',
    fontWeight: 'medium',
    lineHeight: 1.35,
    overflowWrap: 'anywhere',
    _hover: { borderColor: 'primary.solid' },
    '&[rel=prev] svg': { rotate: '180deg' },
    '&[data-onward]': { gridColumn: 2, alignItems: 'end', textAlign: 'end' },
  },
  way: { ...row, gap: '1', fontSize: 'xs', color: 'primary.fg' },
});

export const assignmentStatus = slotRecipe({
  root: { ...surface, ...column, gap: '3', padding: '4', '& > :empty': { display: 'none' } },
  badges: { ...wrap, gap: '1.5' },
  dates: {
    ...column,
    gap: '1',
    fontSize: 'sm',
    '& > div': { ...wrap, justifyContent: 'space-between', columnGap: '3' },
    '& dt': { color: 'fg.muted' },
  },
});
