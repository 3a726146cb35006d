import { focusRing, invisibleInput, slotRecipe, textControl } from '../styles';
import { HOVER_SCALE } from '../tokens';

const highlighted = { bg: 'colorPalette.subtle', borderColor: 'colorPalette.solid' };

/** What the answer areas of all question types share. */
export const answer = slotRecipe({
  stem: { width: 'auto', fontSize: { base: 'reading', sm: 'lg' } },
  group: { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '2', minWidth: 0 },
  prompt: {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    minHeight: '6',
    fontSize: 'sm',
    color: 'fg.muted',
  },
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
    '&[data-tone]:not([data-tone=primary])': highlighted,
    _disabled: { opacity: 1 },
  },
  essay: { minHeight: '10rem', resize: 'vertical', lineHeight: 1.6 },
  matchRow: {
    display: 'grid',
    gridTemplateColumns: { base: 'minmax(0, 1fr)', sm: 'minmax(0, 1fr) minmax(0, 1fr)' },
    alignItems: 'center',
    gap: { base: '1', sm: '4' },
    marginBottom: '1',
  },
  gaps: {
    lineHeight: 2,
    '& select': { width: 'auto', maxWidth: 'full', marginBlock: '0.5', lineHeight: 1.5 },
  },
  toMoodle: { justifySelf: 'start' },
});

export const choice = slotRecipe({
  row: { position: 'relative' },
  strike: {
    position: 'absolute',
    insetBlock: 0,
    insetInlineEnd: 0,
    display: 'grid',
    placeItems: 'center',
    width: 'touch',
    borderRadius: 'md',
    color: 'border.control',
    cursor: 'pointer',
    _hover: { color: 'fg' },
    '&[aria-pressed=true]': { color: 'primary.fg' },
  },
  // It has no transition: starting one would hold up the frame that shows the tap.
  label: {
    position: 'relative',
    display: 'flex',
    alignItems: 'center',
    gap: '3',
    minHeight: '12',
    paddingInline: '2.5',
    paddingBlock: '2',
    borderWidth: '1px',
    borderRadius: 'md',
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
    display: 'grid',
    placeItems: 'center',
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
    'input:checked + &': {
      bg: 'colorPalette.solid',
      color: 'colorPalette.contrast',
      transform: `scale(${HOVER_SCALE})`,
    },
  },
});
