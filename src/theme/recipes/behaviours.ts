import {
  column,
  focusRing,
  iconTile,
  invisibleInput,
  note,
  outlined,
  panel,
  row,
  slotRecipe,
} from '../styles';

export const certaintyPicker = slotRecipe({
  root: { minWidth: 0 },
  legend: { ...note, marginBottom: '2' },
  levels: { display: 'grid', gridTemplateColumns: 'repeat(3, minmax(0, 1fr))', gap: '2' },
  level: {
    ...column,
    ...outlined,
    position: 'relative',
    alignItems: 'center',
    gap: '1',
    paddingInline: '1',
    paddingBlock: '2',
    textAlign: 'center',
    cursor: 'pointer',
    transition: 'background-color {durations.quick}, border-color {durations.quick}',
    '&[data-picked]': {
      borderColor: 'primary.solid',
      boxShadow: 'inset 0 0 0 1px {colors.primary.solid}',
      bg: 'primary.subtle',
      color: 'primary.fg',
    },
    '&:has(:focus-visible)': focusRing,
    '&:has(:disabled)': { cursor: 'default', '&:not([data-picked])': { color: 'fg.muted' } },
  },
  input: invisibleInput,
  name: { fontSize: 'sm', fontWeight: 'medium' },
  stakes: {
    display: 'flex',
    flexDirection: { base: 'column', sm: 'row' },
    columnGap: '3',
    fontSize: 'xs',
    lineHeight: 1.35,
    color: 'fg.muted',
  },
});

export const checkNotes = slotRecipe({
  hint: { ...column, gap: '1', padding: '4', borderRadius: 'md', bg: 'primary.subtle' },
  hintTitle: { ...row, gap: '1.5', fontSize: 'sm', fontWeight: 'medium', color: 'primary.fg' },
  marking: {
    paddingInlineStart: '3.5',
    borderInlineStartWidth: '3px',
    fontSize: 'sm',
    '& > p': { color: 'fg.muted' },
  },
});

export const checkBar = slotRecipe({
  root: { ...row, gap: '3' },
  words: { ...note, flex: 1, minWidth: 0, lineHeight: 1.4 },
  state: { ...row, flexWrap: 'wrap', columnGap: '3', color: 'fg', fontWeight: 'medium' },
  verdict: { ...row, gap: '1', color: 'colorPalette.fg' },
});

export const nextPage = slotRecipe({
  root: { ...column, alignItems: { sm: 'center' }, gap: '2', textAlign: 'center' },
  button: { paddingInline: '12', '& svg': { _rtl: { transform: 'scaleX(-1)' } } },
});

export const followedRules = slotRecipe({
  list: { ...panel, ...column, gap: '4' },
  icon: iconTile,
  rule: { display: 'flex', gap: '3' },
});
