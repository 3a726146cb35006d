import { useId, useLayoutEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { hasVerdicts, slotFilters, type SlotFilter, type SlotSummary } from '../../domain/slots';
import { messages } from '../../messages';
import { classOf, slotsOf } from '../../theme/classes';
import { Segmented } from '../common/segmented';
import { SlotGrid } from './slot-grid';

const classes = slotsOf('navigator');

/** Room for a cell's ring. */
const CELL_MARGIN_PX = 6;

export interface NavigatorProps {
  heading?: string;
  /** The sheet's own title stands in for the heading, and the current cell takes the focus. */
  inSheet?: boolean;
  slots: SlotSummary[];
  /** The slot that is being read. */
  current?: number;
  /** The filter to start with. With `onFilter` and `scrollTopRef`, a sheet reopens as it was left. */
  firstFilter?: SlotFilter;
  onFilter?: (filter: SlotFilter) => void;
  scrollTopRef?: RefObject<number>;
  onPick: (slot: number) => void;
  /** Below the grid: the way to submit, or the grade and the way back. */
  children?: ReactNode;
}

export function Navigator(props: NavigatorProps) {
  const words = messages.attempt;
  const { heading = words.navigation, inSheet, slots, current, scrollTopRef } = props;
  const headingId = useId();
  const [filter, setFilter] = useState(props.firstFilter ?? 'all');
  const shown = slots.filter(slotFilters[filter]);
  const { wrong, ...ungraded } = words.filters;

  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (scroller.current && scrollTopRef?.current)
      scroller.current.scrollTop = scrollTopRef.current;
  }, [scrollTopRef]);
  useLayoutEffect(() => {
    const cell = scroller.current?.querySelector('[aria-current]');
    if (scroller.current && cell) reveal(cell, scroller.current);
  }, [current, filter]);

  return (
    <div role="group" className={classes.root} aria-labelledby={headingId}>
      <h2 id={headingId} className={classOf('heading')} data-size="sm" hidden={inSheet}>
        {heading}
      </h2>
      <Segmented
        label={words.filter}
        options={(hasVerdicts(slots) ? { ...ungraded, wrong } : ungraded) as typeof words.filters}
        value={filter}
        onChange={(picked) => {
          setFilter(picked);
          props.onFilter?.(picked);
        }}
      />
      <div
        ref={scroller}
        className={classes.scroller}
        onScroll={({ currentTarget }) => {
          if (scrollTopRef) scrollTopRef.current = currentTarget.scrollTop;
        }}
        // A cell that moved as a finger came down on it would miss the tap.
        onKeyUp={({ target, currentTarget }) => reveal(target as Element, currentTarget)}
        onKeyDown={({ currentTarget }) => reveal(document.activeElement, currentTarget)}
      >
        {shown.length > 0 ? (
          <SlotGrid slots={shown} current={current} autoFocus={inSheet} onPick={props.onPick} />
        ) : (
          <p className={classes.none}>{words.noneFiltered}</p>
        )}
      </div>
      {props.children}
    </div>
  );
}

/** Moves the grid alone, and as little as it can. `scrollIntoView` would move the page too. */
function reveal(cell: Element | null, scroller: HTMLElement): void {
  if (!cell) return;
  const [box, frame] = [cell.getBoundingClientRect(), scroller.getBoundingClientRect()];
  if (box.top < frame.top) scroller.scrollTop += box.top - frame.top - CELL_MARGIN_PX;
  else if (box.bottom > frame.bottom)
    scroller.scrollTop += box.bottom - frame.bottom + CELL_MARGIN_PX;
}
