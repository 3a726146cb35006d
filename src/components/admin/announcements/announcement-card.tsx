import { Badge, Flex, Text } from '@chakra-ui/react';
import type { Announcement } from '#contract/announcements';
import { announcementWords as words } from '../../../messages/admin/announcements';
import { formatDate } from '../../../messages/format';
import { Button } from '../../common/button';
import { Name } from '../../common/name';
import { TitledPanel } from '../../common/titled-panel';
import { NoticeText } from '../../notices/notice-text';

interface AnnouncementCardProps {
  announcement: Announcement;
  /** Absent while another is being written. */
  onEdit?: () => void;
  onWithdraw: () => void;
}

export function AnnouncementCard({ announcement, onEdit, onWithdraw }: AnnouncementCardProps) {
  const { title, text, course, postedAt, editedAt, isWithdrawn, readers } = announcement;
  const details = [formatDate(postedAt), editedAt && words.edited, words.readers(readers)];
  return (
    <TitledPanel
      as="article"
      title={<Name>{title}</Name>}
      badge={isWithdrawn && <Badge colorPalette="neutral">{words.withdrawn}</Badge>}
      density="snug"
      gap="2"
      overflowWrap="anywhere"
    >
      <Text textStyle="note">
        <Name>{course?.name ?? words.everyone}</Name> · {details.filter(Boolean).join(' · ')}
      </Text>
      {text && <NoticeText>{text}</NoticeText>}
      <Flex justify="end" gap="2">
        {!isWithdrawn && (
          <Button variant="ghost" tone="danger" size="sm" onClick={onWithdraw}>
            {words.withdraw}
          </Button>
        )}
        <Button variant="subtle" size="sm" disabled={!onEdit} onClick={onEdit}>
          {isWithdrawn ? words.republish : words.edit}
        </Button>
      </Flex>
    </TitledPanel>
  );
}
