import { defineStyle, type SlotRecipeDefinition, type SystemStyleObject } from '@chakra-ui/react';
import { HOVER_SCALE, PRESS_SCALE } from './tokens';

/** What several recipes share. */

/** A slot recipe whose states are attributes of its elements, such as `data-picked`. */
export function slotRecipe<Slot extends string>(
  base: Record<Slot, SystemStyleObject>,
): SlotRecipeDefinition<Slot> {
  return { slots: Object.keys(base) as Slot[], base };
}

export const focusRing = defineStyle({
  outline: '2px solid',
  outlineColor: 'primary.solid',
  outlineOffset: '2px',
});

export const column = defineStyle({ display: 'flex', flexDirection: 'column' });
export const row = defineStyle({ display: 'flex', alignItems: 'center' });
export const centre = defineStyle({ display: 'grid', placeItems: 'center' });
export const inlineRow = defineStyle({ display: 'inline-flex', alignItems: 'center' });
export const wrap = defineStyle({ display: 'flex', flexWrap: 'wrap' });
/** A column that wide content, such as a table, cannot stretch. */
export const stack = defineStyle({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)' });
export const cover = defineStyle({ position: 'absolute', inset: 0 });

export const note = defineStyle({ fontSize: 'sm', color: 'fg.muted' });
export const tinted = defineStyle({ bg: 'colorPalette.subtle', color: 'colorPalette.fg' });
export const outlined = defineStyle({ borderWidth: '1px', borderRadius: 'md' });

export const iconTile = defineStyle({
  colorPalette: 'primary',
  ...centre,
  flexShrink: 0,
  boxSize: '10',
  borderRadius: 'md',
  ...tinted,
  '& > svg': { boxSize: '50%' },
});

export const surface = defineStyle({
  bg: 'bg.panel',
  borderWidth: '1px',
  borderRadius: 'lg',
  boxShadow: 'card',
});

export const panel = defineStyle({ ...surface, padding: { base: '4', sm: '6' } });
export const floating = defineStyle({ ...surface, bg: 'bg.raised', boxShadow: 'float' });

export const springy = defineStyle({
  transitionProperty: 'transform, background-color, color, border-color',
  transitionDuration: 'toggle',
  _hover: { transform: `scale(${HOVER_SCALE})` },
  _focusVisible: { transform: `scale(${HOVER_SCALE})` },
  _active: { transform: `scale(${PRESS_SCALE})` },
});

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
  ...outlined,
  borderColor: 'border.control',
  _placeholder: { color: 'fg.muted', opacity: 1 },
  _focusVisible: { ...focusRing, outlineOffset: '-1px' },
  _invalid: { borderColor: 'danger.solid' },
});

/** Laid over a label, so that the whole of it is the control and the browser does the rest. */
export const invisibleInput = defineStyle({
  ...cover,
  width: 'full',
  height: 'full',
  opacity: 0,
  cursor: 'inherit',
});
