import { column, cover, floating, row, slotRecipe } from '../styles';

export const reader = slotRecipe({
  root: { ...column, position: 'relative', height: 'calc(100dvh - var(--nav-bottom, 0px))' },
  bar: {
    ...row,
    justifyContent: 'flex-end',
    gap: '0.5',
    padding: '1.5',
    bg: 'bg.panel',
    borderBottomWidth: '1px',
    '& > h1': {
      flex: 1,
      minWidth: 0,
      '& > bdi': { display: 'block', width: 'fit-content', maxWidth: 'full', truncate: true },
    },
    '& > input': { flex: 1, maxWidth: '24rem' },
    '& > [role=status]': { paddingInline: '1.5', whiteSpace: 'nowrap' },
  },
  stage: { position: 'relative', flex: 1, bg: 'bg.muted' },
  cover: {
    ...column,
    ...cover,
    justifyContent: 'center',
    gap: '3',
    paddingInline: 'max(1.5rem, 50% - 14rem)',
    overflow: 'auto',
    bg: 'bg',
    textAlign: 'center',
  },
  controls: {
    ...floating,
    ...row,
    position: 'absolute',
    bottom: '3',
    left: '50%',
    translate: '-50%',
    paddingInline: '2',
    borderRadius: 'full',
    fontSize: 'sm',
    whiteSpace: 'nowrap',
    '& > form': { ...row, gap: '1.5', paddingInline: '2.5', borderInlineEndWidth: '1px' },
    '& input': { width: '12', minHeight: '8', padding: 0, textAlign: 'center' },
  },
});

export const savedCourse = slotRecipe({
  root: { ...column, gap: '2', width: 'full' },
  line: { ...row, gap: '3', '& > svg': { flexShrink: 0, color: 'primary.fg' } },
  words: { flex: 1, minWidth: 0 },
  list: { ...column, gap: '3' },
  size: { ...row, justifyContent: 'space-between', gap: '3' },
});
