import { column, iconTile, row, slotRecipe, surface, wrap } from '../styles';

export const noticeCard = slotRecipe({
  list: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 26rem), 1fr))',
    gap: '2',
  },
  card: {
    ...surface,
    ...column,
    gap: '2',
    padding: '3',
    paddingInline: { sm: '4' },
    '&[data-unread=true]': { borderColor: 'primary.muted' },
  },
  head: { display: 'flex', gap: '3' },
  tile: iconTile,
  words: { flex: 1, minWidth: 0 },
  title: { fontWeight: 'semibold', lineHeight: 1.35, overflowWrap: 'anywhere' },
  detail: { ...wrap, columnGap: '1', fontSize: '0.8125rem', color: 'fg.muted' },
  text: {
    maxWidth: 'reading',
    // Text in the other direction would otherwise begin in the middle of a wide card.
    width: 'fit-content',
    fontSize: 'sm',
    whiteSpace: 'pre-line',
    overflowWrap: 'anywhere',
    unicodeBidi: 'plaintext',
    '& a': { color: 'primary.fg', textDecoration: 'underline' },
    '&[data-folded=true]': { lineClamp: 4 },
  },
  toggle: { marginInlineStart: '-3' },
  actions: {
    ...row,
    flexWrap: 'wrap',
    justifyContent: 'end',
    marginTop: 'auto',
    gap: '2',
    _empty: { display: 'none' },
  },
});
