import { Flex, Text } from '@chakra-ui/react';
import { History, Play } from 'lucide-react';
import { studyWords } from '../../messages/study';
import { Button, LinkButton } from '../common/button';
import { Name } from '../common/name';
import { ProgressBar } from '../common/progress-bar';
import { ActionCard } from './action-card';

interface SessionCardProps {
  /** The names of the courses that it has asked from. */
  courses: string[];
  /** How many questions have had their turn. */
  position: number;
  total: number;
  to: string;
  onDiscard: () => void;
}

/** A practice session that was left midway. */
export function SessionCard({ courses, position, total, to, onDiscard }: SessionCardProps) {
  const words = studyWords.practice;
  const place = words.stoppedAt(position + 1, total);
  return (
    <ActionCard
      icon={History}
      title={words.unfinished}
      action={
        <Flex gap="2" css={{ '& > a': { flex: '1 1 auto' } }}>
          <Button variant="ghost" tone="neutral" onClick={onDiscard}>
            {words.discard}
          </Button>
          <LinkButton to={to} variant="subtle">
            <Play aria-hidden />
            {words.resume}
          </LinkButton>
        </Flex>
      }
    >
      <Text textStyle="note" marginBottom="1">
        {place}
        {courses.map((name) => (
          <span key={name}>
            {' · '}
            <Name>{name}</Name>
          </span>
        ))}
      </Text>
      <ProgressBar label={place} value={position / total} />
    </ActionCard>
  );
}
