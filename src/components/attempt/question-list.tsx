import type { CSSProperties, ReactNode } from 'react';
import { SKELETONS } from '../../domain/constants';
import { slotsOf } from '../../theme/classes';
import { LoadingRegion, Skeleton } from '../common/loading-region';
import { useBatches } from '../common/use-batches';
import { keepPlace } from './keep-place';

const GROUP = 10;
const BATCHES = { first: 2, next: 8 };

const classes = slotsOf('questionList');

interface QuestionListProps<Item> {
  items: Item[];
  /** Must give each card a key. */
  renderCard: (item: Item, inLongQuiz: boolean) => ReactNode;
  /** Shown after the last card, once all are there. */
  end?: ReactNode;
  /** How many more are still on their way. */
  toCome?: number;
}

/** A long quiz opens as fast as a short one. */
export function QuestionList<Item>({
  items,
  renderCard,
  end,
  toCome = 0,
}: QuestionListProps<Item>) {
  // In a shorter quiz, laying out every card costs little and keeps the scrollbar exact.
  const isLong = items.length + toCome > GROUP;
  const drawn = useBatches(items, BATCHES);
  return (
    <>
      <div ref={keepPlace} className={classes.list}>
        {inGroups(drawn).map((group, index) => (
          <div
            key={index}
            className={isLong ? classes.skippable : classes.group}
            style={{ '--cards': group.length } as CSSProperties}
          >
            {group.map((item) => renderCard(item, isLong))}
          </div>
        ))}
      </div>
      {toCome > 0 ? <QuestionListSkeleton count={1} /> : drawn.length === items.length && end}
    </>
  );
}

function inGroups<Item>(items: Item[]): Item[][] {
  const count = Math.ceil(items.length / GROUP);
  return Array.from({ length: count }, (_, at) => items.slice(at * GROUP, (at + 1) * GROUP));
}

export function QuestionListSkeleton({ count = SKELETONS.items }: { count?: number }) {
  return (
    <LoadingRegion count={count} className={classes.skeletons}>
      <div className={classes.skeleton}>
        <Skeleton height="1.25rem" width="7rem" />
        <Skeleton height="1.25rem" width="85%" />
        <div className={slotsOf('loading').lines}>
          {[1, 2, 3, 4].map((choice) => (
            <Skeleton key={choice} block height="3rem" />
          ))}
        </div>
      </div>
    </LoadingRegion>
  );
}
