import { defineSlotRecipe } from '@chakra-ui/react';
import { surface, textControl } from '../styles';

const floating = { ...surface, bg: 'bg.raised', boxShadow: 'float' };

/** A sheet from the bottom on a phone, where a thumb can reach it, and centred elsewhere. */
export const dialog = defineSlotRecipe({
  slots: ['backdrop', 'positioner', 'content', 'header', 'title', 'description', 'body', 'footer'],
  base: {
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
      display: 'flex',
      flexDirection: 'column',
      width: 'full',
      maxHeight: '88dvh',
      borderBottomRadius: { base: 0, sm: 'lg' },
      outline: 'none',
      _open: { animation: 'rise {durations.toggle} ease-out' },
    },
    header: { paddingInline: '6', paddingTop: '6', paddingBottom: '2' },
    title: { fontSize: 'xl', fontWeight: 'semibold', lineHeight: 1.3 },
    description: { color: 'fg.muted' },
    body: {
      display: 'flex',
      flexDirection: 'column',
      gap: '4',
      paddingInline: '6',
      paddingBlock: '1',
      overflowY: 'auto',
    },
    footer: {
      display: 'flex',
      justifyContent: 'flex-end',
      gap: '3',
      padding: '6',
      paddingTop: '5',
      '& > *': { flex: { base: 1, sm: 'none' } },
    },
  },
  variants: {
    size: {
      md: { content: { maxWidth: { sm: '28rem' } } },
      full: { content: { height: '88dvh', maxWidth: '80rem' }, body: { flex: 1 } },
      lg: { content: { maxWidth: { sm: 'reading' } } },
    },
  },
  defaultVariants: { size: 'md' },
});

export const tooltip = defineSlotRecipe({
  slots: ['content'],
  base: {
    content: {
      zIndex: 'tooltip',
      paddingInline: '3',
      paddingBlock: '1.5',
      borderRadius: 'sm',
      bg: 'neutral.solid',
      color: 'neutral.contrast',
      fontSize: 'sm',
    },
  },
});

const insetButton = {
  display: 'grid',
  placeItems: 'center',
  boxSize: '9',
  borderRadius: 'sm',
  color: 'fg.muted',
  cursor: 'pointer',
};

export const combobox = defineSlotRecipe({
  slots: [
    'control',
    'input',
    'indicatorGroup',
    'trigger',
    'clearTrigger',
    'content',
    'item',
    'itemText',
  ],
  base: {
    control: { position: 'relative', display: 'flex', alignItems: 'center' },
    input: { ...textControl, paddingInlineEnd: '20', textOverflow: 'ellipsis' },
    indicatorGroup: { position: 'absolute', insetInlineEnd: '1', display: 'flex' },
    trigger: insetButton,
    clearTrigger: insetButton,
    content: { ...floating, zIndex: 'dropdown', padding: '1.5', borderRadius: 'md' },
    item: {
      display: 'flex',
      alignItems: 'center',
      gap: '2.5',
      minHeight: 'touch',
      paddingInline: '2.5',
      borderRadius: 'sm',
      cursor: 'pointer',
      _highlighted: { bg: 'primary.subtle' },
      _checked: { color: 'primary.fg', fontWeight: 'medium' },
    },
    itemText: { flex: 1 },
  },
});
