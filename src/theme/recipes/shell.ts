import { row, slotRecipe } from '../styles';

const NAV_BAR_SIZE = { bottom: '3.75rem', side: '4.75rem' };
const floatingButton = { position: 'fixed', borderRadius: 'full', boxShadow: 'float' };

export const appFrame = slotRecipe({
  frame: {
    '--nav-bottom': '0px',
    transition: 'padding {durations.shared}',
    '&[data-bar=true]': {
      '--nav-bottom': { base: NAV_BAR_SIZE.bottom, sm: '0px' },
      paddingInlineStart: { sm: NAV_BAR_SIZE.side },
    },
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
    paddingInline: '2',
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
  button: {
    // Nine of them must fit a 320 px phone.
    flex: { base: '0 1 2.75rem', sm: 'none' },
    minWidth: { base: '8', sm: 'touch' },
    _currentPage: { bg: 'primary.subtle', color: 'primary.fg' },
  },
  spacer: { flex: 1 },
  atBottom: { hideFrom: 'sm' },
  atSide: { hideBelow: 'sm' },
  show: { ...floatingButton, zIndex: 'nav', bottom: '3', insetInlineStart: '3' },
});

export const scrollTop = slotRecipe({
  button: { animation: 'fade-in {durations.shared}' },
});
