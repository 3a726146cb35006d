import { note, slotRecipe } from '../styles';

/** In line with a tick box's label. */
const indented = { marginInlineStart: '1.875rem' };

export const reminderForm = slotRecipe({
  options: { display: 'grid', gap: '2' },
  hint: { ...indented, ...note, marginTop: '-2' },
  times: {
    ...indented,
    display: 'grid',
    gridTemplateColumns: 'repeat(2, minmax(0, 9.5rem))',
    gap: '3',
    marginTop: '2',
  },
});
