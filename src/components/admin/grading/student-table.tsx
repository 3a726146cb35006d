import { Stack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { NamedStudent } from '#contract/grading';
import { gradingWords } from '../../../messages/admin/grading';
import { Button } from '../../common/button';
import { Name } from '../../common/name';
import { Panel } from '../../common/panel';
import { ClassTable } from '../class-table';

const ROWS_AT_ONCE = 100;

const CELLS = {
  '& :is(th, td)': { paddingInline: { base: '1', sm: '3' }, textAlign: 'end' },
  '& th:first-of-type': { width: '50%', textAlign: 'start', overflowWrap: 'anywhere' },
  '& small': { fontSize: 'xs' },
};

interface StudentTableProps<Row> {
  label: string;
  rows: Row[];
  /** How many to show until more are asked for. */
  atFirst?: number;
  /** Follows the username. */
  note?: (row: Row) => string | false;
  columns: { heading: string; cell: (row: Row) => ReactNode }[];
}

export function StudentTable<Row extends NamedStudent>(props: StudentTableProps<Row>) {
  const { label, rows, atFirst = ROWS_AT_ONCE, note, columns } = props;
  const [shown, setShown] = useState(atFirst);
  return (
    <Stack gap="3">
      <Panel density="tight">
        <ClassTable aria-label={label} css={CELLS}>
          <thead>
            <tr>
              <th scope="col">{gradingWords.results.student}</th>
              {columns.map(({ heading }) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map((row, index) => (
              <tr key={index}>
                <th scope="row">
                  <Name>{row.name}</Name>
                  <small>
                    <bdi>{row.username}</bdi>
                    {note?.(row) && <> · {note(row)}</>}
                  </small>
                </th>
                {columns.map(({ heading, cell }) => (
                  <td key={heading}>{cell(row)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </ClassTable>
      </Panel>
      {rows.length > shown && (
        <Button variant="subtle" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          {gradingWords.more(Math.min(ROWS_AT_ONCE, rows.length - shown))}
        </Button>
      )}
    </Stack>
  );
}
