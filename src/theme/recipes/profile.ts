import { column, iconTile, panel, row, slotRecipe } from '../styles';

export const profile = slotRecipe({
  columns: {
    display: 'grid',
    gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: '19rem minmax(0, 1fr)' },
    alignItems: 'start',
    gap: { base: '4', lg: '6' },
  },
  person: {
    ...panel,
    ...row,
    gap: '4',
    lg: { flexDirection: 'column', paddingBlock: '10', textAlign: 'center' },
    '& > [role=img]': { boxSize: { base: '16', lg: '24' }, fontSize: { base: '2xl', lg: '3xl' } },
    '& > div': { minWidth: 0, maxWidth: 'full' },
    '& a': { marginTop: '3' },
  },
  sections: { ...column, gap: '4' },
  section: { ...panel, ...column, gap: '3' },
  header: { ...row, gap: '3', '& > h2': { flex: 1 } },
  icon: iconTile,
  actions: { ...row, flexWrap: 'wrap', gap: '2' },
  rows: { ...column, gap: '3' },
  row: { ...row, gap: '3', '& > svg': { color: 'fg.muted' }, '& > div': { flex: 1, minWidth: 0 } },
  link: {
    ...row,
    gap: '3',
    minHeight: '12',
    paddingInline: '2',
    marginInline: '-2',
    borderRadius: 'md',
    _hover: { bg: 'bg.muted' },
    '& > span': { flex: 1 },
    '& > svg': { color: 'fg.muted' },
  },
});
