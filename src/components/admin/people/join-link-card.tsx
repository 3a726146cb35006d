import { Flex, Heading, Text } from '@chakra-ui/react';
import { useId } from 'react';
import type { JoinLink } from '#contract/people';
import { peopleWords } from '../../../messages/admin/people';
import { formatDate } from '../../../messages/format';
import { Button } from '../../common/button';
import { CopyableCode } from '../../common/copyable-code';
import { Name } from '../../common/name';
import { Panel } from '../../common/panel';

interface JoinLinkCardProps {
  link: JoinLink;
  address: string;
  onWithdraw: () => void;
}

export function JoinLinkCard({ link, address, onWithdraw }: JoinLinkCardProps) {
  const words = peopleWords.links;
  const titleId = useId();
  const names = link.courses.map(({ name }) => name).join(' · ');
  return (
    <Panel as="article" aria-labelledby={titleId} density="snug" display="grid" gap="3">
      <Heading id={titleId} size="md" overflowWrap="anywhere">
        <Name>{names || words.noCourses}</Name>
      </Heading>
      <CopyableCode code={address} size="sm" />
      <Flex align="center" justify="space-between" gap="3">
        <Text textStyle="note">{words.made(formatDate(link.createdAt), link.joined)}</Text>
        <Button variant="ghost" tone="danger" size="sm" onClick={onWithdraw}>
          {words.withdraw}
        </Button>
      </Flex>
    </Panel>
  );
}
