import { ArrowRight } from 'lucide-react';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';

const classes = slotsOf('nextPage');

/** Ends each page of a sequential attempt but the last. */
export function NextPage({ disabled, onClick }: { disabled?: boolean; onClick: () => void }) {
  const words = messages.attempt.paging;
  return (
    <div className={classes.root}>
      <Button className={classes.button} disabled={disabled} onClick={onClick}>
        {words.next}
        <ArrowRight aria-hidden />
      </Button>
      <p className={slotsOf('text').note}>{words.noWayBack}</p>
    </div>
  );
}
