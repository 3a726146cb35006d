import { defineRecipe } from '@chakra-ui/react';
import {
  centre,
  column,
  focusRing,
  inlineRow,
  invisibleInput,
  note,
  outlined,
  slotRecipe,
  springy,
  textControl,
  tinted,
} from '../styles';

export const button = defineRecipe({
  base: {
    ...springy,
    ...inlineRow,
    ...outlined,
    colorPalette: 'primary',
    position: 'relative',
    justifyContent: 'center',
    gap: '2',
    flexShrink: 0,
    maxWidth: 'full',
    minWidth: 'touch',
    minHeight: 'touch',
    paddingBlock: '1.5',
    borderColor: 'transparent',
    fontWeight: 'medium',
    lineHeight: 1.25,
    textAlign: 'center',
    cursor: 'pointer',
    userSelect: 'none',
    _disabled: { opacity: 0.5, cursor: 'not-allowed', transform: 'none' },
    '& .lucide': { flexShrink: 0, width: '1.25em', height: '1.25em' },
  },
  variants: {
    variant: {
      solid: { bg: 'colorPalette.solid', color: 'colorPalette.contrast' },
      subtle: tinted,
      outline: { bg: 'bg.panel', borderColor: 'colorPalette.muted', color: 'colorPalette.fg' },
      ghost: { color: 'colorPalette.fg', _hover: { bg: 'colorPalette.subtle' } },
    },
    size: {
      sm: { paddingInline: '3', fontSize: 'sm' },
      md: { paddingInline: '5', fontSize: 'md' },
      icon: { padding: 0, fontSize: 'md' },
      largeIcon: { padding: 0, fontSize: 'md', '& svg': { fontSize: '1.2em' } },
    },
  },
  defaultVariants: { variant: 'solid', size: 'md' },
});

export const input = defineRecipe({ base: textControl });

export const field = slotRecipe({
  root: { ...column, gap: '1.5', minWidth: 0 },
  label: { display: 'flex', gap: '1', fontSize: 'sm', fontWeight: 'medium' },
  required: { color: 'danger.fg' },
  error: { fontSize: 'sm', color: 'danger.fg' },
});

export const checkField = slotRecipe({
  root: {
    ...inlineRow,
    position: 'relative',
    gap: '2.5',
    minHeight: 'touch',
    fontSize: 'sm',
    cursor: 'pointer',
  },
  input: invisibleInput,
  box: {
    ...centre,
    boxSize: '5',
    borderWidth: '1.5px',
    borderColor: 'border.control',
    borderRadius: 'sm',
    color: 'transparent',
    flexShrink: 0,
    'input:is(:checked, :indeterminate) + &': {
      color: 'primary.contrast',
      bg: 'primary.solid',
      borderColor: 'primary.solid',
    },
    'input:focus-visible + &': focusRing,
  },
});

export const segmented = slotRecipe({
  group: { display: 'flex', flexShrink: 0, padding: '0.5', borderRadius: 'md', bg: 'bg.muted' },
  option: {
    ...note,
    flex: 'auto',
    minHeight: '9',
    paddingInline: '2',
    borderRadius: '0.5rem',
    cursor: 'pointer',
    '&[aria-pressed=true]': {
      bg: 'bg.panel',
      color: 'primary.fg',
      fontWeight: 'medium',
      boxShadow: 'card',
    },
  },
});
