import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { Check, Flag, Minus, StickyNote, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { QuestionRow } from '#contract/study';
import { directionOf, isolateLatinText } from '../../domain/bidi';
import { SKELETONS } from '../../domain/constants';
import { studyWords } from '../../messages/study';
import { memo } from '../../messages/memo';
import { slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { LoadingRegion, Skeleton } from '../common/loading-region';
import { Name } from '../common/name';

/** Rows are all one height, so that the place of any of thousands is known without drawing it. */
const ROW_REM = 5.75;
const SPARE_ROWS = 10;

const looks = {
  right: { Icon: Check, tone: 'success' },
  wrong: { Icon: X, tone: 'danger' },
  unknown: { Icon: Minus, tone: 'neutral' },
};

const classes = slotsOf('questionRows');

interface QuestionRowsProps {
  total: number;
  /** Undefined for a row that has not arrived yet. */
  rowAt: (index: number) => QuestionRow | undefined;
  linkTo: (id: string) => string;
  /** Told which rows are on or near the screen. */
  onRange: (first: number, last: number) => void;
}

/** A list of any length that scrolls with the page, and draws only the rows near the screen. */
export function QuestionRows({ total, rowAt, linkTo, onRange }: QuestionRowsProps) {
  const [list, setList] = useState<HTMLElement | null>(null);
  const [rowPx] = useState(
    () => ROW_REM * (parseFloat(getComputedStyle(document.documentElement).fontSize) || 16),
  );
  const items = useWindowVirtualizer({
    count: total,
    estimateSize: () => rowPx,
    overscan: SPARE_ROWS,
    // The spare rows cover a frame's delay, so a scroll need not wait for React.
    useFlushSync: false,
    scrollMargin: list?.offsetTop ?? 0,
  }).getVirtualItems();
  const [first, last] = [items[0]?.index ?? 0, items.at(-1)?.index ?? 0];
  useEffect(() => onRange(first, last), [first, last, onRange]);

  return (
    <ul
      ref={setList}
      className={classes.list}
      aria-label={studyWords.list.title}
      style={{ height: `${total * ROW_REM}rem` }}
    >
      {items.map(({ index }) => {
        const row = rowAt(index);
        return (
          <li
            key={index}
            className={classes.item}
            aria-posinset={index + 1}
            aria-setsize={total}
            style={{ top: `${index * ROW_REM}rem`, height: `${ROW_REM}rem` }}
          >
            {row ? <Row row={row} to={linkTo(row._id)} /> : <div className={classes.waiting} />}
          </li>
        );
      })}
    </ul>
  );
}

const Row = memo(function Row({ row, to }: { row: QuestionRow; to: string }) {
  const words = studyWords.list;
  const { Icon, tone } = looks[row.outcome];
  return (
    <AppLink to={to} className={classes.link}>
      <span className={classes.outcome} data-tone={tone}>
        <Icon size={16} strokeWidth={2.5} role="img" aria-label={words.outcomes[row.outcome]} />
      </span>
      <div className={classes.words}>
        {row.intro && (
          <div className={classes.intro} dir={directionOf(row.intro)}>
            {isolateLatinText(row.intro)}
          </div>
        )}
        <div className={classes.text} dir={directionOf(row.text)}>
          {isolateLatinText(row.text) || words.pictureOnly}
        </div>
        <span className={classes.place}>
          <Name>{row.courseName}</Name> · <Name>{row.quizName}</Name>
        </span>
      </div>
      {row.isFlagged && <Flag size={16} role="img" aria-label={words.flagged} />}
      {row.hasNote && <StickyNote size={16} role="img" aria-label={words.noted} />}
    </AppLink>
  );
});

export function QuestionRowsSkeleton() {
  return (
    <LoadingRegion count={SKELETONS.items} className={classes.skeleton}>
      <Skeleton height="1.25rem" />
      <Skeleton height="0.75rem" width="40%" />
    </LoadingRegion>
  );
}
