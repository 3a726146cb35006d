import { ink } from '../highlights';
import { centre, row, slotRecipe, springy } from '../styles';

export const highlighter = slotRecipe({
  toggle: {
    ...springy,
    ...centre,
    boxSize: 'touch',
    // The whole of it takes a tap, yet it adds nothing to the title bar's height.
    marginBlock: '-2.5',
    marginInline: '-0.625rem auto',
    border: '6px solid transparent',
    backgroundClip: 'padding-box',
    borderRadius: '0.875rem',
    outlineOffset: '-5px',
    cursor: 'pointer',
    '&[aria-pressed=true]': { backgroundColor: ink, color: 'fg' },
  },
  bar: {
    ...row,
    flexWrap: 'wrap',
    columnGap: '3',
    paddingBlock: '2',
    paddingInline: '0.875rem 0.5rem',
    borderRadius: 'md',
    bg: 'bg.muted',
  },
  how: {
    flex: '1 1 8rem',
    fontSize: 'xs',
    color: 'fg.muted',
    '& > span': { display: 'block', '@media (hover: none)': { display: 'none' } },
  },
  actions: { display: 'flex', alignItems: 'center', gap: '1', marginInlineStart: 'auto' },
});
