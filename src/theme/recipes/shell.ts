import { centre, column, row, slotRecipe } from '../styles';

const NAV_BAR_SIZE = { bottom: '3.75rem', side: '4.75rem' };
const OFFLINE_HEIGHT = '1.5rem';
const floatingButton = { position: 'fixed', borderRadius: 'full', boxShadow: 'float' };

export const appFrame = slotRecipe({
  frame: {
    '--bar-bottom': '0px',
    '--bar-side': '0px',
    '--nav-bottom': 'var(--bar-bottom)',
    paddingInlineStart: 'var(--bar-side)',
    transition: 'padding {durations.shared}',
    '&[data-bar=true]': {
      '--bar-bottom': { base: NAV_BAR_SIZE.bottom, sm: '0px' },
      '--bar-side': { sm: NAV_BAR_SIZE.side },
    },
    '&[data-offline=true]': { '--nav-bottom': `calc(var(--bar-bottom) + ${OFFLINE_HEIGHT})` },
  },
  offline: {
    ...row,
    position: 'fixed',
    zIndex: 'nav',
    bottom: 'var(--bar-bottom, 0)',
    insetInline: 'var(--bar-side, 0) 0',
    justifyContent: 'center',
    gap: '1.5',
    minHeight: OFFLINE_HEIGHT,
    bg: 'neutral.muted',
    fontSize: 'xs',
    animation: 'fade-in {durations.shared}',
  },
  skipLink: {
    position: 'fixed',
    zIndex: 'toast',
    top: '-20',
    insetInlineStart: '3',
    padding: '3',
    borderRadius: 'sm',
    bg: 'bg.raised',
    color: 'primary.fg',
    '&:focus': { top: '3' },
  },
  main: {
    outline: 'none',
    paddingInline: { base: '4', sm: '8' },
    paddingTop: { base: '5', sm: '10' },
    paddingBottom: 'calc(var(--nav-bottom) + 4rem)',
    '&:only-child': { paddingBottom: '8' },
  },
});

export const navBar = slotRecipe({
  root: {
    ...row,
    position: 'fixed',
    zIndex: 'nav',
    insetInlineStart: 0,
    bottom: 0,
    width: 'full',
    height: NAV_BAR_SIZE.bottom,
    paddingInline: '1',
    bg: 'bg.panel',
    borderTopWidth: '1px',
    sm: {
      flexDirection: 'column',
      gap: '2',
      width: NAV_BAR_SIZE.side,
      height: 'full',
      paddingInline: 0,
      paddingBlock: '4',
      overflowY: 'auto',
      borderTopWidth: 0,
      borderInlineEndWidth: '1px',
    },
  },
  destination: {
    ...column,
    flex: { base: '1 1 3.75rem', sm: 'none' },
    alignItems: 'center',
    gap: '0.5',
    minWidth: '12',
    paddingBlock: '1',
    borderRadius: 'md',
    color: 'fg.muted',
    fontSize: 'xs',
    lineHeight: 1.25,
    outlineOffset: '-2px',
    _hover: { color: 'primary.fg' },
    _currentPage: { color: 'primary.fg', fontWeight: 'semibold' },
  },
  pill: {
    ...centre,
    width: { base: 'min(3.25rem, 100%)', sm: '14' },
    height: '8',
    borderRadius: 'full',
    transition: 'background-color {durations.toggle}',
    '[aria-current] > &': { bg: 'primary.solid', color: 'primary.contrast' },
    // On its own tile, the logo would always look selected.
    '& > svg:not(.lucide)': { color: 'inherit', '& > rect': { fill: 'none' } },
  },
  divider: {
    flex: { base: 'none', sm: 1 },
    height: '7',
    marginInline: '1',
    borderInlineStartWidth: { base: '1px', sm: 0 },
  },
  button: {
    // With an administrator's, four of them must fit a 320 px phone.
    flex: { base: '0 1 2.5rem', sm: 'none' },
    minWidth: { base: '7', sm: 'touch' },
    color: 'fg.muted',
    _currentPage: { bg: 'primary.subtle', color: 'primary.fg' },
  },
  profile: {
    minWidth: { base: '10', sm: 'touch' },
    '& > [role=img]': { boxSize: { base: '8', sm: '9' } },
    '&[aria-current] > [role=img]': {
      outline: '2px solid {colors.primary.solid}',
      outlineOffset: '1px',
    },
  },
  atBottom: { hideFrom: 'sm' },
  atSide: { hideBelow: 'sm' },
  show: {
    ...floatingButton,
    zIndex: 'nav',
    bottom: 'calc(var(--nav-bottom, 0px) + 0.75rem)',
    insetInlineStart: '3',
  },
});

export const scrollTop = slotRecipe({
  button: { animation: 'fade-in {durations.shared}' },
});
