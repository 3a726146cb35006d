import { centre, column, cover, focusRing, note, outlined, row, slotRecipe } from '../styles';

const monospaced = { '&[data-format=monospaced]': { fontFamily: 'mono' } };

export const essayEditor = slotRecipe({
  frame: {
    ...outlined,
    minWidth: 0,
    borderColor: 'border.control',
    bg: 'bg.panel',
    '&:has(> [role=textbox]:focus)': { ...focusRing, outlineOffset: '-1px' },
  },
  tools: { ...row, flexWrap: 'wrap', padding: '0.5', borderBottomWidth: '1px' },
  tool: {
    ...centre,
    boxSize: 'touch',
    borderRadius: 'sm',
    color: 'fg.muted',
    cursor: 'pointer',
    _hover: { color: 'fg' },
    '&[aria-pressed=true]': { bg: 'primary.subtle', color: 'primary.fg' },
  },
  /** A student's own HTML, in the editor or out of it. */
  text: {
    '&&': { width: 'full' },
    overflowWrap: 'anywhere',
    '& :where(i, em)': { fontStyle: 'italic' },
    '& :where(td, th)': { minWidth: '16', overflowWrap: 'normal' },
    // Its colours were chosen on Moodle's white page.
    _dark: { '& [style]': { color: 'inherit !important', background: 'none !important' } },
  },
  page: {
    position: 'relative',
    minHeight: '10rem',
    paddingInline: '3',
    paddingBlock: '2',
    overflowX: 'auto',
    fontSize: 'md',
    cursor: 'text',
    '&&': { outline: 0 },
  },
  plain: monospaced,
  fixed: {
    ...monospaced,
    ...outlined,
    minWidth: 0,
    paddingInline: '3',
    paddingBlock: '2',
    overflowX: 'auto',
    '&:is([data-format=plain], [data-format=monospaced])': { whiteSpace: 'pre-wrap' },
  },
  count: {
    ...row,
    ...note,
    flexWrap: 'wrap',
    justifyContent: 'space-between',
    columnGap: '4',
    '& > span': { ...row, gap: '1.5' },
    '& > [data-fault=true]': { color: 'warning.fg' },
  },
  files: {
    ...column,
    gap: '1',
    fontSize: 'sm',
    '& > li': { ...row, gap: '1.5', overflowWrap: 'anywhere' },
    '& svg': { flexShrink: 0, color: 'fg.muted' },
  },
});

export const attachedFiles = slotRecipe({
  root: { ...column, gap: '2', minWidth: 0, '&&': { outline: 0 } },
  note,
  list: { ...column, gap: '2' },
  row: {
    ...row,
    ...outlined,
    position: 'relative',
    gap: '3',
    paddingInlineStart: '3',
    paddingInlineEnd: '1',
    paddingBlock: '1.5',
    '& > svg': { flexShrink: 0, color: 'primary.fg' },
    '& > button': { position: 'relative', flexShrink: 0 },
  },
  about: { ...column, flex: 1, alignItems: 'start', minWidth: 0 },
  name: {
    color: 'primary.fg',
    fontWeight: 'medium',
    textAlign: 'start',
    overflowWrap: 'anywhere',
    borderRadius: 'sm',
    cursor: 'pointer',
    _hover: { textDecoration: 'underline' },
    // The whole row opens the file.
    _after: { ...cover, content: '""' },
  },
  facts: { ...row, ...note, flexWrap: 'wrap', columnGap: '3' },
  problem: { overflowWrap: 'anywhere' },
  pickers: { ...row, flexWrap: 'wrap', gap: '2' },
  // Only a touch screen's browser opens a camera.
  camera: { display: 'none', '@media (any-pointer: coarse)': { display: 'contents' } },
});
