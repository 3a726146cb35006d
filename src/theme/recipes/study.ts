import { centre, column, panel, row, slotRecipe, surface, tinted } from '../styles';

/** A list of thousands, drawn as it scrolls. */
export const questionRows = slotRecipe({
  list: { ...surface, position: 'relative', boxSizing: 'content-box', overflow: 'clip' },
  item: {
    position: 'absolute',
    insetInline: 0,
    marginTop: '-1px',
    borderTopWidth: '1px',
    contain: 'strict',
  },
  link: {
    ...row,
    gap: '3',
    height: 'full',
    paddingInline: { base: '3.5', sm: '5' },
    color: 'fg.muted',
    outlineOffset: '-3px',
    _hover: { bg: 'bg.muted' },
    '& > svg': { flexShrink: 0 },
  },
  outcome: { ...centre, ...tinted, flexShrink: 0, boxSize: '8', borderRadius: 'full' },
  words: { flex: 1, minWidth: 0 },
  // It takes one of the stem's two lines, since rows are all one height.
  intro: { truncate: true, fontSize: 'sm', '& + div': { lineClamp: 1 } },
  text: { lineClamp: 2, lineHeight: 1.4, color: 'fg' },
  place: { display: 'block', marginTop: '1', truncate: true, fontSize: 'xs' },
  waiting: { height: '10', margin: '6', borderRadius: 'sm', bg: 'bg.muted' },
  skeleton: { ...panel, gap: '10', '& > div': { ...column, gap: '3' } },
});
