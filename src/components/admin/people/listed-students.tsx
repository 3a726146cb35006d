import type { ListedStudent } from '#contract/people';
import { peopleWords } from '../../../messages/admin/people';
import { Name } from '../../common/name';
import { ClassTable } from '../class-table';
import { ShortList } from '../short-list';

const CELLS = {
  '& :is(th, td)': { paddingInline: '1', textAlign: 'start', overflowWrap: 'anywhere' },
  '& tr > :last-child': { textAlign: 'end', whiteSpace: 'nowrap' },
  '& small': { fontSize: 'sm' },
  '& code': { fontFamily: 'mono', userSelect: 'all' },
};

interface ListedStudentsProps {
  students: ListedStudent[];
  /** `account` is for a preview, and `password` for a list that has been added. */
  last: 'account' | 'password';
}

export function ListedStudents({ students, last }: ListedStudentsProps) {
  const words = peopleWords.classList;
  const whenNew = last === 'account' ? words.isNew : words.ownPassword;
  return (
    <ShortList items={students}>
      {(shown) => (
        <ClassTable css={CELLS}>
          <thead>
            <tr>
              <th scope="col">{words.columns.username}</th>
              <th scope="col">{words.columns[last]}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ username, name, isNew, password }) => (
              <tr key={username}>
                <th scope="row">
                  <bdi>{username}</bdi>
                  <small>
                    <Name>{name}</Name>
                  </small>
                </th>
                <td>
                  {password ? <code dir="ltr">{password}</code> : isNew ? whenNew : words.isKnown}
                </td>
              </tr>
            ))}
          </tbody>
        </ClassTable>
      )}
    </ShortList>
  );
}
