import { TriangleAlert } from 'lucide-react';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';

const classes = slotsOf('timeUpAlert');

/** `failure` is why the last try at submitting failed, in words. */
export function TimeUpAlert({ failure }: { failure?: string }) {
  const words = messages.attempt;
  return (
    <div role="alert" className={classes.root}>
      <TriangleAlert size={18} aria-hidden />
      <div>
        {failure && (
          <>
            <p className={classes.title}>{words.stillSubmitting}</p>
            <p>{failure}</p>
          </>
        )}
        <p>{words.overdue}</p>
      </div>
    </div>
  );
}
