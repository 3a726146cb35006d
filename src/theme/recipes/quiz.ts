import { column, panel, slotRecipe, surface, tinted, wrap } from '../styles';

export const attemptsTable = slotRecipe({
  frame: { ...surface, overflowX: 'auto' },
  table: {
    width: 'full',
    fontSize: { base: 'sm', sm: 'md' },
    '& :is(th, td)': {
      paddingInline: { base: '2.5', sm: '5' },
      paddingBlock: '3',
      textAlign: 'start',
    },
    '& thead th': {
      color: 'fg.muted',
      fontSize: { base: 'xs', sm: 'sm' },
      fontWeight: 'medium',
      whiteSpace: 'nowrap',
    },
    '& small': { display: 'block', fontSize: 'xs', fontWeight: 'normal', color: 'fg.muted' },
  },
  row: { borderTopWidth: '1px', fontWeight: 'medium', '&:not([data-tone=neutral])': tinted },
  review: { minHeight: 'touch', marginBlock: '-2', textDecoration: 'underline' },
  skeleton: { ...panel, gap: '7', '& > div': { display: 'flex', gap: '6' } },
});

export const quizActions = slotRecipe({
  root: { ...column, gap: '3' },
  buttons: {
    ...wrap,
    flexDirection: { base: 'column', sm: 'row' },
    gap: '3',
    '& > [role=timer]': { alignSelf: 'center' },
  },
  toMoodle: { marginTop: '1' },
});

export const quizRules = slotRecipe({
  list: { ...wrap, gap: '2' },
});
