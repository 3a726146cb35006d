import { defineRecipe } from '@chakra-ui/react';
import { NOTIFICATION_FADE_MS, NOTIFICATION_TICK_MS } from '../../domain/constants';
import { column, floating, row, slotRecipe } from '../styles';

/** A sheet from the bottom on a phone, where a thumb can reach it, and centred elsewhere. */
export const dialog = slotRecipe({
  backdrop: {
    position: 'fixed',
    inset: 0,
    zIndex: 'modal',
    bg: 'bg.backdrop',
    _open: { animation: 'fade-in {durations.quick}' },
  },
  positioner: {
    position: 'fixed',
    inset: 0,
    zIndex: 'modal',
    display: 'flex',
    alignItems: { base: 'flex-end', sm: 'center' },
    justifyContent: 'center',
    padding: { sm: '6' },
  },
  content: {
    ...floating,
    ...column,
    width: 'full',
    maxHeight: '88dvh',
    borderBottomRadius: { base: 0, sm: 'lg' },
    maxWidth: { sm: '28rem' },
    outline: 'none',
    _open: { animation: 'rise {durations.toggle} ease-out' },
    '&[data-size=lg]': { maxWidth: { sm: 'reading' } },
    '&[data-size=full]': { height: '88dvh', maxWidth: '80rem' },
    '& > form': { display: 'contents' },
  },
  header: { paddingInline: '6', paddingTop: '6', paddingBottom: '2' },
  title: { fontSize: 'xl', fontWeight: 'semibold', lineHeight: 1.3 },
  description: { color: 'fg.muted' },
  body: {
    ...column,
    gap: '4',
    paddingInline: '6',
    paddingBlock: '1',
    overflowY: 'auto',
    '[data-size=full] &': { flex: 1 },
  },
  footer: {
    display: 'flex',
    justifyContent: 'flex-end',
    gap: '3',
    padding: '6',
    paddingTop: '5',
    '& > *': { flex: { base: 1, sm: 'none' } },
  },
});

export const tooltip = defineRecipe({
  base: {
    zIndex: 'tooltip',
    paddingInline: '3',
    paddingBlock: '1.5',
    borderRadius: 'sm',
    bg: 'neutral.solid',
    color: 'neutral.contrast',
    fontSize: 'sm',
  },
});

export const toast = slotRecipe({
  stack: {
    position: 'fixed',
    top: '3',
    insetInline: '3',
    zIndex: 'toast',
    display: 'grid',
    gap: '2',
    maxWidth: '26rem',
    marginInline: 'auto',
    pointerEvents: 'none',
  },
  root: {
    ...floating,
    borderRadius: 'md',
    overflow: 'hidden',
    pointerEvents: 'auto',
    transition: `opacity ${NOTIFICATION_FADE_MS}ms`,
    animation: 'drop {durations.toggle} ease-out',
    '&[data-leaving=true]': { opacity: 0 },
  },
  content: {
    ...row,
    gap: '3',
    paddingInlineStart: '4',
    paddingInlineEnd: '1',
    paddingBlock: '0.5',
    '& > svg': { flexShrink: 0, color: 'colorPalette.fg' },
  },
  text: { flex: 1, minWidth: 0, paddingBlock: '2', fontSize: 'sm' },
  close: { fontSize: 'sm' },
  timer: {
    height: '3px',
    bg: 'colorPalette.solid',
    transition: `width ${NOTIFICATION_TICK_MS}ms linear`,
  },
});
