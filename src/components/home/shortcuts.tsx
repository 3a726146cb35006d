import { Award, GraduationCap } from 'lucide-react';
import { paths } from '../../domain/paths';
import { studyPaths } from '../../domain/study/filter';
import { homeWords } from '../../messages/home';
import { slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';

const classes = slotsOf('homeTile');

/** The ways to Study and to the grades. `due` is today's count in Study, once it is known. */
export function Shortcuts({ due }: { due: number | undefined }) {
  const { study, grades } = homeWords();
  const whenNone = due === 0 ? study.none : study.unknown;
  return (
    <ul className={classes.pair}>
      <li className={classes.shortcut}>
        <div className={classes.top} aria-hidden>
          <span className={classes.icon}>
            <GraduationCap />
          </span>
          {Boolean(due) && <span className={classes.count}>{due}</span>}
        </div>
        <AppLink to={due ? studyPaths.due : paths.study} className={classes.name} data-opener>
          {study.title}
        </AppLink>
        <p className={classes.detail}>{due ? study.some(due) : whenNone}</p>
      </li>
      <li className={classes.shortcut}>
        <div className={classes.top} aria-hidden>
          <span className={classes.icon}>
            <Award />
          </span>
        </div>
        <AppLink to={paths.grades} className={classes.name} data-opener>
          {grades.title}
        </AppLink>
        <p className={classes.detail}>{grades.text}</p>
      </li>
    </ul>
  );
}
