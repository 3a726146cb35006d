import { defineRecipe } from '@chakra-ui/react';
import { column, iconTile, note, row, slotRecipe, wrap } from '../styles';

export const page = slotRecipe({
  root: {
    ...column,
    gap: { base: '6', sm: '8' },
    maxWidth: 'page',
    marginInline: 'auto',
    '&[data-width=reading]': { maxWidth: 'reading' },
  },
  section: { ...column, gap: '3' },
});

export const sideLayout = slotRecipe({
  root: {
    display: 'grid',
    gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 18rem' },
    alignItems: 'start',
    gap: { base: '4', lg: '7' },
    marginTop: { base: '-2', sm: 0 },
  },
  side: {
    ...column,
    gap: '3',
    _empty: { hideBelow: 'lg' },
    lg: {
      gridArea: '1 / 2',
      position: 'sticky',
      top: '5',
      maxHeight: 'calc(100dvh - 2.5rem)',
      overflowY: 'auto',
      // Room for a focused button, which grows.
      padding: '3',
      margin: '-3',
    },
  },
  main: { ...column, gap: '4' },
});

export const pageTitle = slotRecipe({
  header: { ...column, gap: '2' },
  description: { color: 'fg.muted', maxWidth: 'reading' },
  trail: { ...wrap, ...note, columnGap: '1.5' },
  step: { ...row, gap: '1.5' },
  link: { minHeight: '9', fontWeight: 'medium' },
  skeleton: { ...column, gap: '4', paddingBlock: '2.5' },
});

export const callout = slotRecipe({
  root: {
    display: 'flex',
    gap: '3',
    padding: '4',
    borderRadius: 'md',
    bg: 'colorPalette.subtle',
    '& > svg': { flexShrink: 0, marginTop: '0.5', color: 'colorPalette.fg' },
  },
  content: { ...column, flex: 1, alignItems: 'flex-start', gap: '2', minWidth: 0 },
});

export const emptyState = slotRecipe({
  root: {
    ...column,
    alignItems: 'center',
    justifyContent: 'center',
    gap: '3',
    paddingInline: '5',
    borderRadius: 'lg',
    textAlign: 'center',
    '&[data-size=page]': { minHeight: '70dvh' },
    '&[data-size=inline]': { paddingBlock: '7', border: '1px dashed {colors.neutral.muted}' },
  },
  icon: {
    ...iconTile,
    colorPalette: 'neutral',
    borderRadius: 'full',
    '[data-size=page] > &': { colorPalette: 'primary', boxSize: '16' },
  },
  alone: { color: 'fg.muted' },
  text: { maxWidth: '28rem', color: 'fg.muted' },
  actions: { ...wrap, justifyContent: 'center', gap: '3', marginTop: '2' },
});

export const avatar = slotRecipe({
  root: { ...iconTile, borderRadius: 'full', overflow: 'hidden', fontWeight: 'semibold' },
  picture: { boxSize: 'full', objectFit: 'cover' },
});

export const logo = defineRecipe({
  base: { flexShrink: 0, color: 'primary.contrast', '& > rect': { fill: 'primary.solid' } },
});
