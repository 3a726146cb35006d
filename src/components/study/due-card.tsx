import { Badge, Flex, Text } from '@chakra-ui/react';
import { CalendarCheck, CalendarClock, CloudDownload, CloudUpload, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { studyPaths } from '../../domain/study/filter';
import { studyWords } from '../../messages/study';
import { LinkButton } from '../common/button';
import { Placeholder } from '../common/placeholder';
import { ActionCard } from './action-card';

interface DueCardProps {
  due: number | 'loading' | 'unknown';
  /** How many of them this device can ask with no network. */
  offline?: number;
  /** Answers that the server has yet to confirm. */
  unsent?: number;
  /** Due too, but beyond the daily limit. */
  heldBack?: number;
  /** How many of `due` are for an exam. Left out while no plan is under way. */
  planned?: number;
  /** The control that changes the daily limit. */
  limit?: ReactNode;
}

export function DueCard(props: DueCardProps) {
  const { due, offline = 0, unsent = 0, heldBack = 0, planned, limit } = props;
  const words = studyWords.due;
  const hasSome = typeof due === 'number' && due > 0;
  const start = hasSome && (
    <LinkButton to={studyPaths.due}>
      <Play aria-hidden />
      {words.start}
    </LinkButton>
  );
  const whenNone = heldBack > 0 ? studyWords.limit.reached : words.none;

  function explain(): string {
    if (heldBack > 0) return studyWords.limit.heldBack(heldBack);
    if (planned === undefined || typeof due !== 'number') return words.how;
    return planned > 0
      ? studyWords.limit.planned(planned, due - planned)
      : studyWords.limit.plannedDone;
  }

  return (
    <ActionCard icon={due === 0 ? CalendarCheck : CalendarClock} title={words.title} action={start}>
      {due === 'loading' ? (
        <Placeholder height="1.5rem" width="min(12rem, 100%)" />
      ) : (
        <Text fontWeight="medium" color={hasSome ? 'primary.fg' : 'fg'}>
          {due === 'unknown' ? words.unknown : hasSome ? words.some(due) : whenNone}
        </Text>
      )}
      <Text textStyle="note">{explain()}</Text>
      {(offline + unsent > 0 || limit) && (
        <Flex align="center" columnGap="2" rowGap="1" wrap="wrap" marginTop={limit ? '0' : '1'}>
          {limit}
          {offline > 0 && (
            <Badge>
              <CloudDownload aria-hidden />
              {words.offline(offline)}
            </Badge>
          )}
          {unsent > 0 && (
            <Badge>
              <CloudUpload aria-hidden />
              {words.unsent(unsent)}
            </Badge>
          )}
        </Flex>
      )}
    </ActionCard>
  );
}
