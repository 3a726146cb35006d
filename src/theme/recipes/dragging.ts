import { centre, column, cover, focusRing, note, outlined, row, slotRecipe, wrap } from '../styles';

/** The questions whose items are put in places. */
export const board = slotRecipe({
  root: { ...column, position: 'relative', gap: '3' },
  unseen: { srOnly: true },
  // Its height never changes, or the items would move between two taps.
  hint: {
    ...row,
    ...note,
    justifyContent: 'space-between',
    gap: '3',
    minHeight: 'touch',
    lineHeight: 1.4,
  },
  tray: {
    padding: '2.5',
    paddingTop: '1',
    borderRadius: 'md',
    bg: 'bg.muted',
    '& > ul': { ...wrap, gap: '2', marginTop: '1' },
    '& > ul + ul': {
      marginTop: '2.5',
      paddingTop: '2.5',
      borderTop: '1px solid {colors.neutral.muted}',
    },
  },
  legend: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(15rem, 100%), 1fr))',
    gap: '2',
    '& > li': { ...column, gap: '1' },
    // While they are being filled, two to a line keep the places near the picture on a phone.
    '&:has([data-slot]:enabled):not(:has([data-zoom], [data-part-note]))': {
      gridTemplateColumns: 'repeat(auto-fill, minmax(max(9rem, 30%), 1fr))',
    },
  },
  order: { ...column, gap: '2', '& > li': { ...column, gap: '1' } },
  keep: { alignSelf: { sm: 'start' } },
  ghost: {
    position: 'fixed',
    zIndex: 'tooltip',
    width: 'max-content',
    maxWidth: '14rem',
    paddingInline: '3',
    paddingBlock: '1.5',
    borderRadius: 'md',
    bg: 'primary.solid',
    color: 'primary.contrast',
    boxShadow: 'float',
    pointerEvents: 'none',
    // Above the finger, which would hide it.
    translate: '-50% calc(-100% - 1.25rem)',
    '& img': { maxHeight: '20' },
    '&[data-pointing=true]::after': {
      content: '""',
      position: 'absolute',
      top: '100%',
      left: 'calc(50% - 6px)',
      width: '12px',
      height: '1.25rem',
      bg: 'inherit',
      clipPath: 'polygon(0 0, 100% 0, 50% 100%)',
    },
  },
});

const draggable = {
  touchAction: 'pan-y pinch-zoom',
  userSelect: 'none',
  WebkitTouchCallout: 'none',
};
const solid = { bg: 'colorPalette.solid', color: 'colorPalette.contrast' };
const halo = { boxShadow: '0 0 0 3px {colors.primary.muted}' };
const disc = {
  ...centre,
  flexShrink: 0,
  boxSize: '1.625rem',
  borderRadius: 'full',
  fontSize: 'sm',
  fontWeight: 'medium',
  lineHeight: 1,
};

/** An item in a tray, a place that takes one, or a row of an order. */
export const tile = slotRecipe({
  root: {
    ...row,
    ...outlined,
    colorPalette: 'primary',
    position: 'relative',
    gap: '2',
    minWidth: 0,
    maxWidth: 'full',
    minHeight: 'touch',
    paddingInline: '2.5',
    borderColor: 'border.control',
    bg: 'bg.panel',
    fontSize: 'md',
    '&:has([data-grip])': { paddingInlineStart: '7' },
    '&:has([data-zoom]), &[data-kind=row]:has([data-grip])': { paddingInlineEnd: 0 },
    '&[data-kind=row]': { gap: 0, minHeight: '12', '& > span': { marginInlineEnd: '2' } },
    '&[data-kind=slot]': { minWidth: '24' },
    '&[data-kind=slot][data-filled=false]': { borderStyle: 'dashed' },
    '&[data-kind=slot][data-filled=true], &[data-tone]:not([data-tone=primary]), &[data-held=true], &[data-over=true]':
      { bg: 'colorPalette.subtle', borderColor: 'colorPalette.solid' },
    '&[data-inviting=true]': { borderColor: 'primary.solid', ...halo },
    '&[data-held=true], &[data-over=true]': { boxShadow: '0 0 0 2px {colors.primary.solid}' },
    '&[data-spent=true]': {
      bg: 'transparent',
      borderColor: 'neutral.muted',
      color: 'fg.muted',
      '& img, & [data-grip]': { opacity: 0.35 },
    },
  },
  press: {
    ...draggable,
    position: 'absolute',
    inset: '-1px',
    borderRadius: 'inherit',
    '&:enabled:not([aria-disabled=true])': { cursor: 'pointer' },
    _focusVisible: { ...focusRing, outlineOffset: '3px' },
    '[data-held=true] > &': { touchAction: 'none' },
  },
  grip: {
    ...centre,
    width: '7',
    height: 'full',
    color: 'border.control',
    cursor: 'grab',
    touchAction: 'none',
  },
  badge: {
    ...disc,
    bg: 'bg.muted',
    color: 'neutral.fg',
    '[data-filled=true] > &, [data-kind=item]:not([data-spent=true]) > &': solid,
  },
  face: {
    flex: '1 1 auto',
    minWidth: 0,
    paddingBlock: '1.5',
    '& > div': { lineHeight: 1.35 },
    '& img': { maxHeight: '20', width: 'auto', verticalAlign: 'middle' },
    // Above the button, so that a tap fetches it again.
    '& img[data-failed]': { position: 'relative' },
  },
  count: { ...note, flexShrink: 0 },
  arrow: {
    position: 'relative',
    ...centre,
    flexShrink: 0,
    boxSize: 'touch',
    borderRadius: 'md',
    color: 'primary.fg',
    cursor: 'pointer',
    '&[aria-disabled=true]': { opacity: 0.25, cursor: 'default' },
  },
});

const FRAME_HEIGHT = 'min(56svh, 36rem)';
const centred = { position: 'absolute', translate: '-50% -50%' };
const cornerIcon = {
  position: 'absolute',
  top: '-7px',
  right: '-7px',
  padding: '2px',
  borderRadius: 'full',
  ...solid,
  boxShadow: '0 0 0 1px white',
};

/** A picture that is answered on. What is drawn straight on it is for paper, in either theme. */
export const stage = slotRecipe({
  root: { containerType: 'inline-size' },
  tools: {
    ...row,
    ...note,
    justifyContent: 'flex-end',
    marginTop: '-2.5',
    '& > span': { minWidth: '12', textAlign: 'center' },
    '& > [aria-disabled=true]': { opacity: 0.35 },
  },
  frame: {
    ...outlined,
    boxSizing: 'content-box',
    // A zoom leaves it about as high as it was, or the items would be pushed off a phone's screen.
    maxHeight: `min(${FRAME_HEIGHT}, max(32svh, 100cqw / var(--ratio, 0.1)))`,
    overflow: 'auto',
    bg: 'bg.picture',
  },
  canvas: {
    position: 'relative',
    isolation: 'isolate',
    marginInline: 'auto',
    overflow: 'clip',
    '& [data-picture] :is(div, img)': { display: 'block', width: 'full', borderRadius: 0 },
    '&[data-loaded=true]': {
      width: `calc(min(100%, var(--width) * 1.25, ${FRAME_HEIGHT} * var(--ratio)) * var(--zoom))`,
    },
    '&[data-loaded=false] img': { minHeight: '10rem', maxHeight: FRAME_HEIGHT },
    '& [data-locked=true]': { pointerEvents: 'none' },
  },
  surface: {
    ...cover,
    width: 'full',
    cursor: 'crosshair',
    boxShadow: 'inset 0 0 0 2px {colors.primary.solid}',
    outlineOffset: '-5px',
  },
  drawing: {
    ...cover,
    boxSize: 'full',
    pointerEvents: 'none',
    '& > path': { stroke: 'ink', strokeWidth: 1.5 },
    '& > [data-halo]': { stroke: 'white', strokeWidth: 3.5 },
    '& > circle': { fill: 'ink', stroke: 'white' },
    '& [data-zone]': {
      fill: 'success.solid/22',
      stroke: 'ink',
      strokeWidth: 1.5,
      strokeDasharray: '5 3',
      vectorEffect: 'non-scaling-stroke',
    },
  },
  // Margins centre it: a transform would let one pin's target lie over the next one's head.
  pin: {
    ...draggable,
    position: 'absolute',
    ...centre,
    boxSize: 'touch',
    margin: '-1.375rem',
    borderRadius: 'full',
    outlineOffset: '-4px',
    _enabled: { cursor: 'pointer' },
    '&[data-held=true]': { touchAction: 'none' },
    '&[data-passive=true]': { pointerEvents: 'none' },
  },
  head: {
    ...disc,
    position: 'relative',
    zIndex: 1,
    borderWidth: '1.5px',
    borderColor: 'colorPalette.solid',
    bg: 'bg.panel',
    color: 'colorPalette.fg',
    boxShadow: '0 0 0 1.5px white',
    '[data-filled=true] > &': solid,
    '[data-inviting=true] > &': { boxShadow: '0 0 0 4px {colors.primary.solid/35}' },
    ':is([data-held=true], [data-over=true]) > &': {
      boxShadow: '0 0 0 2px white, 0 0 0 5px {colors.primary.solid}',
    },
    '& > [role=img]': cornerIcon,
  },
  zoneTag: {
    ...disc,
    ...centred,
    boxSize: '5',
    border: '1px dashed {colors.ink}',
    borderRadius: 'sm',
    bg: 'success.subtle',
    color: 'success.fg',
    fontSize: 'xs',
  },
  box: {
    ...draggable,
    position: 'absolute',
    display: 'grid',
    placeContent: 'center',
    borderRadius: 'sm',
    cursor: 'pointer',
    '&[data-labelled=true]': {
      border: '1px dashed',
      borderColor: 'colorPalette.solid',
      bg: 'bg.panel/85',
      color: 'colorPalette.fg',
      _before: { content: '""', position: 'absolute', inset: 'min(0px, 50% - 1.375rem)' },
      '&[data-filled=true]': { borderStyle: 'solid', bg: 'colorPalette.subtle', color: 'fg' },
      '&[data-inviting=true]': halo,
      '&[data-held=true], &[data-over=true]': { boxShadow: '0 0 0 2px {colors.primary.solid}' },
    },
    '& > [role=img]': cornerIcon,
  },
  label: {
    display: 'grid',
    width: 'max-content',
    maxWidth: '240px',
    padding: '4px 6px',
    fontSize: '12px',
    textAlign: 'center',
    pointerEvents: 'none',
    '& > *': { gridArea: '1 / 1' },
    '& img': { display: 'block' },
    '&[data-unseen]': { position: 'absolute', top: 0, visibility: 'hidden' },
  },
});
