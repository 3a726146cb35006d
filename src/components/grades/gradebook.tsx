import type { GradeRow } from '#contract/grades';
import { courseTone } from '../../domain/course-tone';
import { groupGrades } from '../../domain/grades';
import { targetPath } from '../../domain/target';
import { formatDate } from '../../messages/format';
import { gradeWords } from '../../messages/grades';
import { classOf, slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { Name } from '../common/name';
import { Grade } from '../course/grade';
import { RichText } from '../rich-text/rich-text';

const classes = slotsOf('gradebook');

const COLUMNS = ['percentage', 'letter', 'range', 'weight', 'rank', 'average', 'gradedAt'] as const;

export function TotalCard({ course, total }: { course: string; total: GradeRow | null }) {
  const words = gradeWords();
  const name = total?.name ? total.name : words.total;
  return (
    <section className={classes.total} data-tone={courseTone(course)} aria-label={name}>
      <h2 className={classOf('heading')} data-size="sm">
        <Name>{name}</Name>
      </h2>
      {total?.grade ? (
        <p className={classes.figure}>
          <Grade grade={total.grade} />
        </p>
      ) : (
        <p className={slotsOf('text').note}>{words.totalNotShown}</p>
      )}
      {total && <Details row={total} isTotal />}
    </section>
  );
}

/** A panel for each grade category. */
export function GradeRows({ rows }: { rows: GradeRow[] }) {
  return groupGrades(rows).map(({ category, rows: own }) => (
    <section key={own[0]?._id} className={classes.group} aria-label={category ?? undefined}>
      {category && (
        <h2 className={`${classOf('heading')} ${classes.category}`} data-size="sm">
          <Name>{category}</Name>
        </h2>
      )}
      <ul>
        {own.map((row) => (
          <Row key={row._id} row={row} />
        ))}
      </ul>
    </section>
  ));
}

function Row({ row }: { row: GradeRow }) {
  const words = gradeWords();
  const { name, category, isSubtotal, grade, target } = row;
  const label = <Name>{name || words.subtotal(category)}</Name>;
  return (
    <li className={classes.row} data-subtotal={isSubtotal}>
      <div className={classes.line}>
        {target && target.type !== 'course' ? (
          <AppLink to={targetPath(target)} className={classOf('link')}>
            {label}
          </AppLink>
        ) : (
          <span>{label}</span>
        )}
        <span className={grade ? classes.grade : classes.noGrade}>
          {grade ? <Grade grade={grade} /> : words.noGrade}
        </span>
      </div>
      <Details row={row} isTotal={isSubtotal} />
    </li>
  );
}

/** Only the columns that the platform shows, and the teacher's feedback. */
function Details({ row, isTotal }: { row: GradeRow; isTotal: boolean }) {
  const words = gradeWords();
  const { grade, range, gradedAt } = row;
  const values = {
    ...row,
    // "17 / 20" has said it already.
    range: grade?.outOf && range === `0–${grade.outOf}` ? null : range,
    gradedAt: gradedAt !== null && !isTotal ? formatDate(gradedAt) : null,
  };
  const columns = COLUMNS.filter((column) => values[column]);
  return (
    <>
      {columns.length > 0 && (
        <dl className={classes.cells}>
          {columns.map((column) => (
            <div key={column}>
              <dt>{words.columns[column]}</dt>
              <dd>
                <bdi>{values[column]}</bdi>
              </dd>
            </div>
          ))}
        </dl>
      )}
      {row.displayFeedback && (
        <div className={classes.feedback}>
          <p>{words.feedback}</p>
          <RichText html={row.displayFeedback} />
        </div>
      )}
    </>
  );
}
