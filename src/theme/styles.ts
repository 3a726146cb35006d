import { defineStyle } from '@chakra-ui/react';
import { HOVER_SCALE, PRESS_SCALE } from './tokens';

/** Styles that several recipes share. */

export const focusRing = defineStyle({
  outline: '2px solid',
  outlineColor: 'primary.solid',
  outlineOffset: '2px',
});

export const column = defineStyle({ display: 'flex', flexDirection: 'column' });
export const row = defineStyle({ display: 'flex', alignItems: 'center' });

export const iconTile = defineStyle({
  colorPalette: 'primary',
  display: 'grid',
  placeItems: 'center',
  flexShrink: 0,
  boxSize: '10',
  borderRadius: 'md',
  bg: 'colorPalette.subtle',
  color: 'colorPalette.fg',
  '& > svg': { boxSize: '50%' },
});

export const surface = defineStyle({
  bg: 'bg.panel',
  borderWidth: '1px',
  borderRadius: 'lg',
  boxShadow: 'card',
});

export const springy = defineStyle({
  transitionProperty: 'transform, background-color, color, border-color',
  transitionDuration: 'toggle',
  _hover: { transform: `scale(${HOVER_SCALE})` },
  _focusVisible: { transform: `scale(${HOVER_SCALE})` },
  _active: { transform: `scale(${PRESS_SCALE})` },
});

/** Lets a plain element take its palette from a `data-tone` attribute. */
export const toned = defineStyle(
  Object.fromEntries(
    ['primary', 'success', 'danger', 'warning', 'neutral'].map((tone) => [
      `&[data-tone=${tone}]`,
      { colorPalette: tone },
    ]),
  ),
);

export const textControl = defineStyle({
  width: 'full',
  minWidth: 0,
  minHeight: 'touch',
  paddingInline: '3',
  paddingBlock: '2',
  // Below 16 px, phones zoom in on a focused field.
  fontSize: 'md',
  color: 'fg',
  bg: 'bg.panel',
  borderWidth: '1px',
  borderColor: 'border.control',
  borderRadius: 'md',
  _placeholder: { color: 'fg.muted', opacity: 1 },
  _focusVisible: { ...focusRing, outlineOffset: '-1px' },
  _invalid: { borderColor: 'danger.solid' },
});

/** Laid over a label, so that the whole of it is the control and the browser does the rest. */
export const invisibleInput = defineStyle({
  position: 'absolute',
  inset: 0,
  width: 'full',
  height: 'full',
  opacity: 0,
  cursor: 'inherit',
});
