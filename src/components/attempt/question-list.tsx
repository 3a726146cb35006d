import { Skeleton, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { SKELETONS } from '../../domain/constants';
import { classesOf } from '../../theme/system';
import { LoadingRegion } from '../common/loading-region';
import { Panel } from '../common/panel';
import { useBatches } from '../common/use-batches';

const BATCHES = { first: 2, next: 16 };
/** In a shorter quiz, laying out every card costs little and keeps the scrollbar exact. */
const LONG_QUIZ = 25;

const classes = classesOf({
  list: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: { base: '4', sm: '6' },
    '&[data-long=true] > *': { contentVisibility: 'auto', containIntrinsicSize: 'auto 32rem' },
  },
});

interface QuestionListProps<Item> {
  items: Item[];
  /** Must give each card a key. */
  renderCard: (item: Item, inLongQuiz: boolean) => ReactNode;
  /** Shown after the last card, once all are there. */
  end?: ReactNode;
}

/** A long quiz opens as fast as a short one. */
export function QuestionList<Item>({ items, renderCard, end }: QuestionListProps<Item>) {
  const isLong = items.length > LONG_QUIZ;
  const drawn = useBatches(items, BATCHES);
  return (
    <>
      <div className={classes.list} data-long={isLong}>
        {drawn.map((item) => renderCard(item, isLong))}
      </div>
      {drawn.length === items.length && end}
    </>
  );
}

export function QuestionListSkeleton({ count = SKELETONS.items }: { count?: number }) {
  return (
    <LoadingRegion count={count} gap="6">
      <Panel display="grid" gap="5">
        <Skeleton height="5" width="7rem" />
        <Skeleton height="5" width="85%" />
        <Stack gap="2">
          {[1, 2, 3, 4].map((choice) => (
            <Skeleton key={choice} height="12" borderRadius="md" />
          ))}
        </Stack>
      </Panel>
    </LoadingRegion>
  );
}
