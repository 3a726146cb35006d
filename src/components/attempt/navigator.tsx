import { useId, useState, type ReactNode } from 'react';
import { slotFilters, type SlotFilter, type SlotSummary } from '../../domain/slots';
import { messages } from '../../messages';
import { classOf, slotsOf } from '../../theme/classes';
import { Segmented } from '../common/segmented';
import { SlotGrid } from './slot-grid';

const classes = slotsOf('navigator');

interface NavigatorProps {
  heading?: string;
  /** A sheet's own title says it already. */
  hideHeading?: boolean;
  slots: SlotSummary[];
  onPick: (slot: number) => void;
  /** Below the grid: the way to submit, or the grade and the way back. */
  children?: ReactNode;
}

export function Navigator(props: NavigatorProps) {
  const { heading = messages.attempt.navigation, hideHeading, slots, onPick, children } = props;
  const headingId = useId();
  const [filter, setFilter] = useState<SlotFilter>('all');
  const shown = slots.filter(slotFilters[filter]);
  return (
    <div role="group" className={classes.root} aria-labelledby={headingId}>
      <h2 id={headingId} className={classOf('heading')} data-size="sm" hidden={hideHeading}>
        {heading}
      </h2>
      <Segmented
        label={messages.attempt.filter}
        options={messages.attempt.filters}
        value={filter}
        onChange={setFilter}
      />
      <div className={classes.scroller}>
        <SlotGrid slots={shown} onPick={onPick} />
        {shown.length === 0 && <p className={classes.none}>{messages.attempt.noneFiltered}</p>}
      </div>
      {children}
    </div>
  );
}
