import { highlightable } from '../highlights';
import {
  centre,
  column,
  focusRing,
  inlineRow,
  invisibleInput,
  note,
  outlined,
  row,
  slotRecipe,
  stack,
  textControl,
  wrap,
} from '../styles';
import { HOVER_SCALE } from '../tokens';

const highlighted = { bg: 'colorPalette.subtle', borderColor: 'colorPalette.solid' };
const whenMarked = { '&[data-tone]:not([data-tone=primary])': highlighted };

/** Looks like a text control, around a real one and its mark. */
const controlFrame = {
  ...textControl,
  ...row,
  ...whenMarked,
  position: 'relative',
  gap: '2',
  lineHeight: 1.5,
  '&:has(:focus-visible)': { ...focusRing, outlineOffset: '-1px' },
};

/** What the answer areas of all question types share. */
export const answer = slotRecipe({
  stem: { ...highlightable, width: 'auto', fontSize: { base: 'reading', sm: 'lg' } },
  group: { ...stack, gap: '2', minWidth: 0 },
  prompt: { ...row, ...note, justifyContent: 'space-between', minHeight: '6' },
  textButton: {
    marginBlock: '-2',
    paddingBlock: '2',
    color: 'primary.fg',
    borderRadius: 'sm',
    cursor: 'pointer',
    _hover: { textDecoration: 'underline' },
  },

  control: {
    ...textControl,
    ...whenMarked,
    _disabled: { opacity: 1 },
  },
  essay: { minHeight: '10rem', resize: 'vertical', lineHeight: 1.6 },
  matchRow: {
    display: 'grid',
    gridTemplateColumns: { base: 'minmax(0, 1fr)', sm: 'minmax(0, 1fr) minmax(0, 1fr)' },
    alignItems: 'center',
    columnGap: '4',
    rowGap: '1',
    marginBottom: '1',
    '& > [data-part-note]': { gridColumn: '-2' },
  },
  gaps: { lineHeight: 2 },
  gap: {
    ...inlineRow,
    gap: '1',
    maxWidth: 'full',
    marginBlock: '0.5',
    verticalAlign: 'middle',
    '& > small': {
      display: 'none',
      placeItems: 'center',
      flexShrink: 0,
      boxSize: '5',
      borderRadius: 'full',
      bg: 'bg.muted',
      color: 'neutral.fg',
      fontSize: 'xs',
      fontWeight: 'medium',
      lineHeight: 1,
    },
    // A review's notes and the two sides of a conflict go by these numbers.
    '& > small[data-shown=true], article:has([data-save=conflict]) & > small': { display: 'grid' },
    '&:is([data-control=radios], [data-control=checkboxes])': {
      display: 'flex',
      alignItems: 'start',
      marginBlock: '2',
    },
  },
  toMoodle: { justifySelf: 'start' },
});

export const menu = slotRecipe({
  root: {
    ...controlFrame,
    '&[data-empty=true]': { minWidth: '24', color: 'fg.muted' },
    '& > svg': { flexShrink: 0, color: 'fg.muted' },
  },
  face: { flex: '1 1 auto', minWidth: 0, '& > div': { lineHeight: 1.4 } },
  select: {
    ...invisibleInput,
    _enabled: { cursor: 'pointer' },
    // A desktop's own list never wraps a long choice. A browser without this keeps its own.
    '@supports (appearance: base-select)': {
      '&, &::picker(select)': { appearance: 'base-select' },
      '&::picker(select)': {
        maxWidth: 'min(100vw - 2rem, 34rem)',
        marginBlock: '1',
        padding: '1',
        border: '1px solid {colors.border}',
        borderRadius: 'md',
        bg: 'bg.raised',
        color: 'fg',
        boxShadow: 'float',
      },
      '& option': {
        minHeight: 'touch',
        paddingInline: '2.5',
        paddingBlock: '2',
        borderRadius: 'sm',
        whiteSpace: 'normal',
        overflowWrap: 'anywhere',
        outlineOffset: '-2px',
        _checked: { bg: 'primary.subtle' },
      },
    },
  },
});

export const filledPart = slotRecipe({
  box: {
    ...controlFrame,
    paddingBlock: 0,
    '& > input': {
      flex: '1 1 auto',
      minWidth: 0,
      height: '2.625rem',
      bg: 'transparent',
      outline: 0,
      _placeholder: { color: 'fg.muted' },
    },
  },
  options: {
    ...column,
    flex: 1,
    gap: '2',
    minWidth: 0,
    fontSize: 'md',
    '& > small': { fontSize: 'sm', lineHeight: 1.4, color: 'colorPalette.fg' },
    '& > button': { alignSelf: 'end', fontSize: 'sm' },
  },
  quantity: {
    ...wrap,
    alignItems: 'start',
    gap: '2',
    '& > *': { flex: '1 1 8rem' },
    '& > [role=radiogroup]': { flexBasis: '16rem' },
  },
});

/** What a review says of one row, gap or item. */
export const partMark = slotRecipe({
  icon: { flexShrink: 0, color: 'colorPalette.fg' },
  note: { ...column, gap: '0.5', minWidth: 0, paddingInline: '3', fontSize: 'sm' },
  key: {
    ...wrap,
    alignItems: 'baseline',
    columnGap: '1.5',
    '& > span': { color: 'fg.muted' },
    '& > div': { fontWeight: 'medium' },
  },
  notes: {
    ...column,
    gap: '2',
    '& > li': {
      display: 'flex',
      alignItems: 'baseline',
      paddingInlineStart: '3',
      borderInlineStart: '3px solid',
      borderColor: 'colorPalette.muted',
    },
    '& > li > b': { flexShrink: 0, fontSize: 'sm', color: 'colorPalette.fg' },
  },
});

export const zoomButtons = slotRecipe({
  root: { ...column, position: 'relative', flexShrink: 0 },
  button: {
    ...centre,
    boxSize: 'touch',
    borderRadius: 'md',
    color: 'primary.fg',
    cursor: 'zoom-in',
  },
});

export const choice = slotRecipe({
  row: {
    position: 'relative',
    '&:has(> [data-zoom])': {
      '& > label': { minHeight: '24', paddingInlineEnd: '11' },
      '& > [data-strike]': { top: 'auto', height: 'touch' },
    },
  },
  zoom: { '&&': { position: 'absolute' }, top: 0, insetInlineEnd: 0 },
  strike: {
    position: 'absolute',
    insetBlock: 0,
    insetInlineEnd: 0,
    ...centre,
    width: 'touch',
    borderRadius: 'md',
    color: 'border.control',
    cursor: 'pointer',
    _hover: { color: 'fg' },
    '&[aria-pressed=true]': { color: 'primary.fg' },
  },
  // It has no transition: starting one would hold up the frame that shows the tap.
  label: {
    ...outlined,
    position: 'relative',
    ...row,
    gap: '3',
    minHeight: '12',
    paddingInline: '2.5',
    paddingBlock: '2',
    '& > input': invisibleInput,
    // Above the input, so that a wide table scrolls and a failed picture can be tapped.
    '& > div': { position: 'relative', flex: 1 },
    '& > svg': { flexShrink: 0, color: 'colorPalette.fg' },
    '&[data-struck=true]': {
      bg: 'bg.muted',
      color: 'fg.muted',
      '& > div': { textDecoration: 'line-through' },
      '& img': { opacity: 0.4 },
    },
    '&[data-locked=false]': {
      cursor: 'pointer',
      paddingInlineEnd: '11',
      _hover: { borderColor: 'colorPalette.solid' },
    },
    '&:has(> input:focus-visible)': focusRing,
    // A transform, so that enlarging one choice moves nothing else.
    '&[data-picked=true]': { ...highlighted, transform: 'scale(1.02)' },
    '&[data-missed=true]': { borderColor: 'colorPalette.solid', borderStyle: 'dashed' },
  },
  letter: {
    ...centre,
    flexShrink: 0,
    boxSize: '7',
    borderRadius: 'full',
    bg: 'bg.muted',
    color: 'neutral.fg',
    fontSize: 'sm',
    fontWeight: 'medium',
    lineHeight: 1,
    // With no label in it, it must still read as something to tick.
    _empty: { boxSize: '5', margin: '1', borderWidth: '1px', borderColor: 'border.control' },
    '[type=checkbox] + &': { borderRadius: 'sm' },
    '&:empty:is([type=checkbox] + *)': { borderRadius: '5px' },
    '&:empty:is(:checked + *)': { borderColor: 'transparent' },
    '&:empty:is(:checked + *)::after': {
      content: '""',
      boxSize: '2',
      borderRadius: 'full',
      bg: 'currentColor',
    },
    '&:empty:is([type=checkbox]:checked + *)::after': {
      boxSize: '3',
      borderRadius: 0,
      clipPath: 'polygon(0 55%, 14% 41%, 36% 63%, 86% 10%, 100% 24%, 36% 91%)',
    },
    'input:checked + &': {
      bg: 'colorPalette.solid',
      color: 'colorPalette.contrast',
      transform: `scale(${HOVER_SCALE})`,
    },
  },
});
