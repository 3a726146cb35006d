import { defineRecipe } from '@chakra-ui/react';
import { inlineRow, note, slotRecipe, tinted } from '../styles';

export const heading = defineRecipe({
  base: { fontWeight: 'semibold', lineHeight: 1.3 },
  variants: {
    size: {
      sm: { fontSize: 'md' },
      md: { fontSize: 'lg' },
      lg: { fontSize: 'xl' },
      xl: { fontSize: { base: '2xl', sm: '3xl' }, letterSpacing: '-0.015em' },
    },
  },
  defaultVariants: { size: 'md' },
});

export const badge = defineRecipe({
  base: {
    ...inlineRow,
    ...tinted,
    colorPalette: 'neutral',
    gap: '1.5',
    paddingInline: '2.5',
    paddingBlock: '1',
    borderRadius: 'full',
    fontSize: 'xs',
    fontWeight: 'medium',
    '& svg': { flexShrink: 0, width: '1.15em', height: '1.15em' },
  },
  variants: { size: { md: { fontSize: 'sm', paddingInline: '3' } } },
});

export const link = defineRecipe({
  base: {
    ...inlineRow,
    gap: '1.5',
    minHeight: '6',
    color: 'primary.fg',
    borderRadius: 'sm',
    cursor: 'pointer',
    textUnderlineOffset: '3px',
    _hover: { textDecoration: 'underline' },
  },
});

export const text = slotRecipe({
  small: { fontSize: 'sm' },
  note,
  strong: { fontWeight: 'semibold' },
});
