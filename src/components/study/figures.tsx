import { chakra, type SystemStyleObject } from '@chakra-ui/react';

const style = {
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: '8',
  rowGap: '2',
  '& dt': { fontSize: 'sm', color: 'fg.muted' },
  '& dd': { fontSize: 'xl', fontWeight: 'semibold' },
} satisfies SystemStyleObject;

/** The headline numbers above a chart, by their names. */
export function Figures({ figures }: { figures: Record<string, string | number> }) {
  return (
    <chakra.dl css={style}>
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </chakra.dl>
  );
}
