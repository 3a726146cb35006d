import { column, note, outlined, panel, row, slotRecipe } from '../styles';

export const login = slotRecipe({
  page: {
    ...column,
    gap: '5',
    maxWidth: '25rem',
    marginInline: 'auto',
    paddingTop: 'clamp(0.5rem, 6vh, 6rem)',
  },
  header: { ...column, alignItems: 'center', gap: '1', textAlign: 'center' },
  title: { marginTop: '2' },
  tagline: { color: 'fg.muted' },
  card: { ...panel, position: 'relative' },
  content: { ...column, gap: '5' },
  footer: { paddingInline: '4', fontSize: 'xs', color: 'fg.muted', textAlign: 'center' },
  form: { display: 'grid', gap: '4' },
  options: {
    ...row,
    flexWrap: 'wrap',
    justifyContent: 'space-between',
    columnGap: '3',
    marginBlock: '-2',
    fontSize: 'sm',
  },
  // One word is not worth fetching the other alphabet's typeface.
  language: { fontFamily: 'system-ui, sans-serif' },
});

export const signOn = slotRecipe({
  or: {
    ...row,
    ...note,
    gap: '3',
    '&::before, &::after': { content: '""', flex: '1', height: '1px', background: 'border' },
  },
  steps: {
    ...column,
    gap: '4',
    paddingInlineStart: '6',
    fontSize: 'sm',
    listStyle: 'decimal',
    '& ::marker': { fontWeight: 'semibold', color: 'primary.fg' },
  },
  step: { ...column, gap: '2' },
  sample: {
    ...outlined,
    padding: '2',
    borderStyle: 'dashed',
    fontFamily: 'inherit',
    color: 'fg.muted',
    textAlign: 'center',
  },
});

export const savedUsers = slotRecipe({
  list: {
    display: 'flex',
    gap: '3',
    padding: '2',
    paddingBottom: '5',
    marginInline: '-2',
    marginTop: '-2',
    overflowX: 'auto',
    borderBottomWidth: '1px',
  },
  item: { position: 'relative' },
  user: {
    flexDirection: 'column',
    width: '24',
    height: 'full',
    justifyContent: 'start',
    padding: '3',
  },
  // Usernames often differ only at their end, so none is cut short.
  distinction: {
    marginTop: '-2',
    fontSize: 'xs',
    fontWeight: 'normal',
    color: 'fg.muted',
    whiteSpace: 'normal',
    overflowWrap: 'anywhere',
    _empty: { display: 'none' },
  },
  name: { maxWidth: 'full', truncate: true, fontSize: 'sm' },
  remove: {
    position: 'absolute',
    top: '-1.5',
    insetInlineEnd: '-1.5',
    minWidth: '7',
    minHeight: '7',
    fontSize: 'xs',
    borderRadius: 'full',
  },
});

export const telegramLink = slotRecipe({
  connect: { ...column, gap: '4' },
  instructions: { color: 'fg.muted' },
  source: { alignSelf: 'flex-start' },
  controls: { display: 'flex', gap: '2' },
  status: { ...row, gap: '3', color: 'primary.fg' },
  welcome: { ...row, flexWrap: 'wrap', gap: '3' },
  greeting: { flex: '1 1 9rem', fontWeight: 'medium' },
});
