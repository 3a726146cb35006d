import { NAVIGATOR_COLUMNS } from '../../domain/constants';
import {
  column,
  note,
  outlined,
  panel,
  row,
  slotRecipe,
  springy,
  surface,
  tinted,
  wrap,
} from '../styles';

export const attemptLayout = slotRecipe({
  columns: {
    display: { base: 'flex', lg: 'grid' },
    flexDirection: 'column',
    gridTemplateColumns: 'minmax(0, 45rem) 18rem',
    gridTemplateRows: 'auto 1fr',
    maxWidth: { base: 'reading', lg: 'none' },
    marginInline: 'auto',
    justifyContent: { lg: 'center' },
    alignItems: { lg: 'start' },
    columnGap: '8',
    rowGap: { base: '4', sm: '6' },
  },
  questions: { ...column, gridColumn: 1, gap: { base: '4', sm: '6' } },
  bar: {
    ...column,
    position: 'sticky',
    top: 0,
    zIndex: 'sticky',
    gap: '2',
    paddingBlock: '2',
    paddingInline: '4',
    marginInline: '-4',
    marginTop: '-2',
    bg: 'bg',
    borderBottomWidth: '1px',
    // As the bar's edge, it leaves room for the buttons.
    '& [role=progressbar]': {
      position: 'absolute',
      insetInline: 0,
      bottom: '-1px',
      height: '3px',
      borderRadius: 0,
    },
  },
  controls: { ...row, gap: '2' },
  status: { flex: 1, minWidth: 0 },
  // Below the navigator, whose height leaves this corner free.
  corner: { position: 'fixed', zIndex: 'sticky', insetInlineEnd: '6', bottom: '6' },
  side: {
    ...surface,
    ...column,
    gridArea: '1 / 2 / span 2',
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
    flexWrap: { lg: 'wrap-reverse' },
    alignItems: 'center',
    gap: { base: '2', lg: '3' },
    fontSize: 'sm',
  },
  progress: { display: 'grid', gap: '1.5', flex: '1 1 9.5rem', minWidth: 0 },
  words: {
    ...wrap,
    flexDirection: { base: 'column', sm: 'row' },
    justifyContent: 'space-between',
    columnGap: '2',
    color: 'fg.muted',
    '& [data-save]': { display: 'flex', width: 'fit-content', smDown: { fontSize: 'xs' } },
  },
  countdown: {
    flexShrink: 0,
    fontVariantNumeric: 'tabular-nums',
    '&[data-urgent=true]': { bg: 'neutral.solid', color: 'neutral.contrast' },
  },
});

export const timeUpAlert = slotRecipe({
  root: {
    display: 'flex',
    gap: '2.5',
    padding: '3',
    borderRadius: 'md',
    bg: 'warning.subtle',
    fontSize: 'sm',
    lineHeight: 1.4,
    '& > svg': { flexShrink: 0, color: 'warning.fg' },
  },
  title: { fontWeight: 'semibold' },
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
  root: {
    ...column,
    gap: '3',
    minHeight: 0,
    // Four filters must fit beside the questions.
    '& [aria-pressed]': { paddingInline: '1', fontSize: { lg: '0.8125rem' }, whiteSpace: 'nowrap' },
  },
  scroller: { overflowY: 'auto', minHeight: '12', padding: '1.5', margin: '-1.5' },
  none: { ...note, paddingBlock: '3', textAlign: 'center' },
  grid: {
    display: 'grid',
    gridTemplateColumns: `repeat(${NAVIGATOR_COLUMNS}, minmax(0, 1fr))`,
    gap: '1.5',
  },
  flag: { position: 'absolute', top: '3px', insetInlineEnd: '3px', fill: 'currentColor' },
  cell: {
    ...tinted,
    ...outlined,
    position: 'relative',
    ...springy,
    ...column,
    alignItems: 'center',
    justifyContent: 'center',
    gap: '0.5',
    height: 'touch',
    borderColor: 'colorPalette.muted',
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
    '&[data-conflict]': { bg: 'neutral.solid', color: 'neutral.contrast' },
    '&[aria-current]': {
      borderColor: 'fg',
      boxShadow: '0 0 0 1.5px {colors.fg}, inset 0 0 0 2px {colors.bg.panel}',
      fontWeight: 'semibold',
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
    // What may be skipped is first painted a frame late, so the top of the quiz never is.
    '&:first-of-type, &:first-of-type > article:nth-of-type(-n + 2)': {
      contentVisibility: 'visible',
    },
  },
  skeletons: { gap: '6' },
  skeleton: { ...panel, display: 'grid', gap: '5' },
});

export const scoreCard = slotRecipe({
  root: { ...panel, ...column, gap: '3' },
  headline: { ...wrap, alignItems: 'baseline', justifyContent: 'space-between', columnGap: '3' },
  grade: {
    fontSize: { base: '3xl', sm: '2.5rem' },
    fontWeight: 'semibold',
    lineHeight: 1.15,
    color: 'primary.fg',
  },
  share: { fontSize: { base: 'xl', sm: '2xl' }, fontWeight: 'medium', color: 'fg.muted' },
  bar: {
    display: 'flex',
    gap: '0.5',
    height: '2',
    borderRadius: 'full',
    overflow: 'hidden',
    '& > span': { minWidth: '1', bg: 'colorPalette.solid' },
    '& > [data-tone=warning]:not([data-outcome=partlyRight])': { bg: 'colorPalette.muted' },
  },
  counts: { ...wrap, columnGap: '4', rowGap: '1' },
  count: { ...row, gap: '1', color: 'colorPalette.fg', fontSize: 'sm', fontWeight: 'medium' },
  steps: {
    ...wrap,
    flexDirection: { base: 'column', sm: 'row' },
    gap: { base: '2', sm: '3' },
    marginTop: '2',
    _empty: { display: 'none' },
  },
});

export const result = slotRecipe({
  root: { ...panel, display: 'grid', gap: '4' },
  facts: { display: 'grid', gap: '2', fontSize: 'sm', '& dt': { color: 'fg.muted' } },
  fact: { display: 'grid', gridTemplateColumns: '6.5rem 1fr', gap: '3' },
  feedback: { paddingInlineStart: '3.5', borderInlineStartWidth: '3px' },
});

export const unrecorded = slotRecipe({
  list: { ...column, gap: '2', width: 'full' },
  title: { fontSize: 'sm', fontWeight: 'medium' },
});
