import { Badge, Flex, Text } from '@chakra-ui/react';
import { CalendarCheck, CalendarClock, CloudDownload, CloudUpload, Play } from 'lucide-react';
import { studyPaths } from '../../domain/study/filter';
import { studyWords } from '../../messages/study';
import { LinkButton } from '../common/button';
import { LoadingRegion, Skeleton } from '../common/loading-region';
import { ActionCard } from './action-card';

interface DueCardProps {
  due: number | 'loading' | 'unknown';
  /** How many of them this device can ask with no network. */
  offline?: number;
  /** Answers that the server has yet to confirm. */
  unsent?: number;
}

export function DueCard({ due, offline = 0, unsent = 0 }: DueCardProps) {
  const words = studyWords.due;
  const hasSome = typeof due === 'number' && due > 0;
  const start = hasSome && (
    <LinkButton to={studyPaths.due}>
      <Play aria-hidden />
      {words.start}
    </LinkButton>
  );
  return (
    <ActionCard icon={due === 0 ? CalendarCheck : CalendarClock} title={words.title} action={start}>
      {due === 'loading' ? (
        <LoadingRegion>
          <Skeleton height="1.5rem" width="min(12rem, 100%)" />
        </LoadingRegion>
      ) : (
        <Text fontWeight="medium" color={hasSome ? 'primary.fg' : 'fg'}>
          {due === 'unknown' ? words.unknown : hasSome ? words.some(due) : words.none}
        </Text>
      )}
      <Text fontSize="sm" color="fg.muted">
        {words.how}
      </Text>
      {offline + unsent > 0 && (
        <Flex gap="2" wrap="wrap" marginTop="1">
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
