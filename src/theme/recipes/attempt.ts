import { NAVIGATOR_COLUMNS } from '../../domain/constants';
import { column, panel, row, slotRecipe, springy, surface } from '../styles';

export const attemptLayout = slotRecipe({
  columns: {
    display: { lg: 'grid' },
    gridTemplateColumns: 'minmax(0, 45rem) 18rem',
    maxWidth: { base: 'reading', lg: 'none' },
    marginInline: 'auto',
    justifyContent: 'center',
    alignItems: 'start',
    gap: '8',
  },
  questions: { ...column, gap: { base: '4', sm: '6' } },
  bar: {
    ...row,
    position: 'sticky',
    top: 0,
    zIndex: 'sticky',
    gap: '3',
    paddingBlock: '2',
    paddingInline: '4',
    marginInline: '-4',
    marginTop: '-2',
    bg: 'bg',
    borderBottomWidth: '1px',
  },
  status: { flex: 1, minWidth: 0 },
  side: {
    ...surface,
    ...column,
    position: 'sticky',
    top: '6',
    gap: '5',
    maxHeight: 'calc(100dvh - 8rem)',
    padding: '5',
  },
  submit: { alignSelf: { sm: 'center' }, paddingInline: '12' },
  leave: { alignSelf: { sm: 'center' } },
});

export const attemptStatus = slotRecipe({
  root: {
    display: 'flex',
    flexWrap: 'wrap-reverse',
    alignItems: 'center',
    gap: '3',
    fontSize: 'sm',
  },
  progress: { display: 'grid', gap: '1.5', flex: '1 1 9.5rem' },
  words: {
    display: 'flex',
    flexWrap: 'wrap',
    justifyContent: 'space-between',
    columnGap: '2',
    color: 'fg.muted',
  },
  countdown: {
    flexShrink: 0,
    fontVariantNumeric: 'tabular-nums',
    '&[data-urgent=true]': { bg: 'neutral.solid', color: 'neutral.contrast' },
  },
});

export const keysSheet = slotRecipe({
  list: { ...column, gap: '2.5' },
  row: { ...row, justifyContent: 'space-between', gap: '4' },
  key: {
    paddingInline: '2',
    paddingBlock: '1',
    borderWidth: '1px',
    borderBottomWidth: '2px',
    borderRadius: 'sm',
    bg: 'bg.muted',
    fontFamily: 'body',
    fontSize: 'sm',
    whiteSpace: 'nowrap',
  },
});

export const navigator = slotRecipe({
  root: { ...column, gap: '3', minHeight: 0 },
  scroller: { overflowY: 'auto', minHeight: '12', padding: '1', margin: '-1' },
  none: { paddingBlock: '3', fontSize: 'sm', color: 'fg.muted', textAlign: 'center' },
  grid: {
    display: 'grid',
    gridTemplateColumns: `repeat(${NAVIGATOR_COLUMNS}, minmax(0, 1fr))`,
    gap: '1.5',
  },
  flag: { position: 'absolute', top: '3px', insetInlineEnd: '3px', fill: 'currentColor' },
  cell: {
    position: 'relative',
    ...springy,
    display: 'flex',
    flexDirection: 'column',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '0.5',
    height: 'touch',
    borderWidth: '1px',
    borderRadius: 'md',
    borderColor: 'colorPalette.muted',
    bg: 'colorPalette.subtle',
    color: 'colorPalette.fg',
    fontSize: 'sm',
    fontWeight: 'medium',
    lineHeight: 1,
    cursor: 'pointer',
    '&[data-tone=neutral]': { bg: 'transparent' },
    '&[data-tone=primary]': {
      bg: 'primary.solid',
      borderColor: 'primary.solid',
      color: 'primary.contrast',
    },
  },
});

export const questionList = slotRecipe({
  // Plain flow: a grid would measure every row again whenever one card changed.
  list: {
    '& > div + div': { marginTop: { base: '2', sm: '4' } },
    '& article + article': { marginTop: { base: '4', sm: '6' } },
    margin: '-1',
  },
  // The padding is for the cards' shadows and focus rings, which a skippable group would cut off.
  group: { padding: '1' },
  // The browser passes over a far-off group in one step, and over a near one a card at a time.
  skippable: {
    contentVisibility: 'auto',
    containIntrinsicSize: 'auto calc(var(--cards) * 33rem)',
    padding: '1',
    '& > article': { contentVisibility: 'auto', containIntrinsicSize: 'auto 32rem' },
  },
  skeletons: { gap: '6' },
  skeleton: { ...panel, display: 'grid', gap: '5' },
});

export const result = slotRecipe({
  root: { ...panel, display: 'grid', gap: '4' },
  facts: { display: 'grid', gap: '2', fontSize: 'sm', '& dt': { color: 'fg.muted' } },
  fact: { display: 'grid', gridTemplateColumns: '6.5rem 1fr', gap: '3' },
  grade: {
    alignItems: 'baseline',
    marginTop: '1',
    paddingTop: '3',
    borderTopWidth: '1px',
    '& dd': { fontSize: '2xl', fontWeight: 'semibold', lineHeight: 1.2, color: 'primary.fg' },
  },
  feedback: { paddingInlineStart: '3.5', borderInlineStartWidth: '3px' },
});

export const unrecorded = slotRecipe({
  list: { ...column, gap: '2', width: 'full' },
  title: { fontSize: 'sm', fontWeight: 'medium' },
});
