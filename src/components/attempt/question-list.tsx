import { Skeleton, Stack } from '@chakra-ui/react';
import { startTransition, useEffect, useState, type ReactNode } from 'react';
import { SKELETONS } from '../../domain/constants';
import { classesOf } from '../../theme/system';
import { LoadingRegion } from '../common/loading-region';
import { Panel } from '../common/panel';

const FIRST_BATCH = 4;
const BATCH = 25;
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
  renderCard: (item: Item) => ReactNode;
  /** Shown after the last card, once all are there. */
  end?: ReactNode;
}

/** Draws the first cards at once and the rest in batches, so a long quiz opens as fast as a short one. */
export function QuestionList<Item>({ items, renderCard, end }: QuestionListProps<Item>) {
  const [drawn, setDrawn] = useState(FIRST_BATCH);
  const isComplete = drawn >= items.length;
  useEffect(() => {
    if (!isComplete) startTransition(() => setDrawn(drawn + BATCH));
  }, [drawn, isComplete]);

  return (
    <>
      <div className={classes.list} data-long={items.length > LONG_QUIZ}>
        {items.slice(0, drawn).map(renderCard)}
      </div>
      {isComplete && end}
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
