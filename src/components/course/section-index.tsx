import { Check } from 'lucide-react';
import type { SectionTally } from '../../domain/standing';
import { standingWords } from '../../messages/standing';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { Name } from '../common/name';

const classes = slotsOf('contentsList');

interface SectionIndexProps {
  sections: (SectionTally & { _id: string; name: string })[];
  current?: string;
  onJump: (id: string) => void;
}

/** Only a wide screen has room for it. */
export function SectionIndex({ sections, current, onJump }: SectionIndexProps) {
  const words = standingWords();
  const { unseen } = slotsOf('standing');
  return (
    <nav className={classes.wideOnly} aria-label={words.index}>
      <p className={classes.title}>{words.index}</p>
      <ol className={classes.list}>
        {sections.map(({ _id, name, done, tracked, changed }) => (
          <li key={_id}>
            <Button
              unstyled
              className={classes.item}
              aria-current={_id === current}
              onClick={() => onJump(_id)}
            >
              <span className={classes.name}>
                <Name>{name}</Name>
              </span>
              {changed > 0 && (
                <span className={classes.dot}>
                  <span className={unseen}>{words.changed(changed)}</span>
                </span>
              )}
              {tracked > 0 && (
                <span className={classes.count} role="img" aria-label={words.doneOf(done, tracked)}>
                  {done === tracked ? <Check size={16} /> : `${done}/${tracked}`}
                </span>
              )}
            </Button>
          </li>
        ))}
      </ol>
    </nav>
  );
}
