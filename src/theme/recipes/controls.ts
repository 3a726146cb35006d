import { defineRecipe, defineSlotRecipe } from '@chakra-ui/react';
import { springy, textControl } from '../styles';

export const button = defineRecipe({
  base: {
    ...springy,
    colorPalette: 'primary',
    position: 'relative',
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '2',
    flexShrink: 0,
    maxWidth: 'full',
    minWidth: 'touch',
    minHeight: 'touch',
    paddingBlock: '1.5',
    borderWidth: '1px',
    borderColor: 'transparent',
    borderRadius: 'md',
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
      subtle: { bg: 'colorPalette.subtle', color: 'colorPalette.fg' },
      outline: { bg: 'bg.panel', borderColor: 'colorPalette.muted', color: 'colorPalette.fg' },
      ghost: { color: 'colorPalette.fg', _hover: { bg: 'colorPalette.subtle' } },
    },
    size: {
      sm: { paddingInline: '3', fontSize: 'sm' },
      md: { paddingInline: '5', fontSize: 'md' },
    },
  },
  defaultVariants: { variant: 'solid', size: 'md' },
});

export const input = defineRecipe({ base: textControl });

export const link = defineRecipe({
  base: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '1.5',
    minHeight: '6',
    color: 'primary.fg',
    borderRadius: 'sm',
    cursor: 'pointer',
    textUnderlineOffset: '3px',
    _hover: { textDecoration: 'underline' },
  },
});

export const field = defineSlotRecipe({
  slots: ['root', 'label', 'requiredIndicator', 'helperText', 'errorText'],
  base: {
    root: { display: 'flex', flexDirection: 'column', gap: '1.5', minWidth: 0 },
    label: { display: 'flex', gap: '1', fontSize: 'sm', fontWeight: 'medium' },
    requiredIndicator: { color: 'danger.fg' },
    helperText: { fontSize: 'sm', color: 'fg.muted' },
    errorText: { fontSize: 'sm', color: 'danger.fg' },
  },
});
