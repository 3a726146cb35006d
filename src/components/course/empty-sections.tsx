import { ChevronDown } from 'lucide-react';
import type { Section } from '#contract/catalogue';
import { standingWords } from '../../messages/standing';
import { slotsOf } from '../../theme/classes';
import { Name } from '../common/name';

const classes = slotsOf('emptySections');

/** Sections with nothing in them, folded into one line. */
export function EmptySections({ sections }: { sections: Section[] }) {
  return (
    <details className={classes.root}>
      <summary className={classes.summary}>
        {standingWords().emptySections(sections.length)}
        <ChevronDown size={18} aria-hidden />
      </summary>
      <ul className={classes.list}>
        {sections.map(({ _id, displayName }) => (
          <li key={_id}>
            <Name>{displayName}</Name>
          </li>
        ))}
      </ul>
    </details>
  );
}
