import { Flex, Text } from '@chakra-ui/react';
import type { JoinLink } from '#contract/people';
import { peopleWords } from '../../../messages/admin/people';
import { formatDate } from '../../../messages/format';
import { Button } from '../../common/button';
import { CopyableCode } from '../../common/copyable-code';
import { Name } from '../../common/name';
import { TitledPanel } from '../../common/titled-panel';

interface JoinLinkCardProps {
  link: JoinLink;
  address: string;
  onWithdraw: () => void;
}

export function JoinLinkCard({ link, address, onWithdraw }: JoinLinkCardProps) {
  const words = peopleWords.links;
  const names = link.courses.map(({ name }) => name).join(' · ') || words.noCourses;
  return (
    <TitledPanel as="article" title={<Name>{names}</Name>} density="snug" overflowWrap="anywhere">
      <CopyableCode code={address} size="sm" />
      <Flex align="center" justify="space-between" gap="3">
        <Text textStyle="note">{words.made(formatDate(link.createdAt), link.joined)}</Text>
        <Button variant="ghost" tone="danger" size="sm" onClick={onWithdraw}>
          {words.withdraw}
        </Button>
      </Flex>
    </TitledPanel>
  );
}
