import { Skeleton, Stack } from '@chakra-ui/react';
import type { CSSProperties, ReactNode } from 'react';
import { SKELETONS } from '../../domain/constants';
import { classesOf } from '../../theme/system';
import { LoadingRegion } from '../common/loading-region';
import { Panel } from '../common/panel';
import { useBatches } from '../common/use-batches';

const GROUP = 10;
const BATCHES = { first: 2, next: 8 };
/** In a shorter quiz, laying out every card costs little and keeps the scrollbar exact. */
const LONG_QUIZ = 25;

const classes = classesOf({
  // Plain flow: a grid would measure every row again whenever one card changed.
  list: {
    '& > div + div': { marginTop: { base: '2', sm: '4' } },
    '& article + article': { marginTop: { base: '4', sm: '6' } },
    margin: '-1',
  },
  // The padding is for the cards' shadows and focus rings, which a skippable group would cut off.
  group: { padding: '1' },
  // The browser passes over a far-off group in one step, and over a near one a card at a time.
  skippable: {
    contentVisibility: 'auto',
    containIntrinsicSize: 'auto calc(var(--cards) * 33rem)',
    padding: '1',
    '& > article': { contentVisibility: 'auto', containIntrinsicSize: 'auto 32rem' },
  },
});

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
  const isLong = items.length + toCome > LONG_QUIZ;
  const drawn = useBatches(items, BATCHES);
  return (
    <>
      <div className={classes.list}>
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
