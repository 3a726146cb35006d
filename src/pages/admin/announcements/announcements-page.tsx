import { Box, Stack } from '@chakra-ui/react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Megaphone, Plus } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { announcementListQuery, courseChoicesQuery } from '../../../api/admin/announcements';
import { AnnouncementCard } from '../../../components/admin/announcements/announcement-card';
import { AnnouncementForm } from '../../../components/admin/announcements/announcement-form';
import { Button } from '../../../components/common/button';
import { EmptyState } from '../../../components/common/empty-state';
import { PageTitle } from '../../../components/common/page-title';
import { draftOf, newDraft, type Draft } from '../../../domain/admin/announcements';
import { provideAnnouncing } from '../../../effects/admin/announcing';
import { usePageMachine } from '../../../hooks/use-page-actor';
import { useConfig, useRuntime, useStudent } from '../../../hooks/use-runtime';
import { messages } from '../../../messages';
import { announcementWords as words } from '../../../messages/admin/announcements';
import { readDraft } from '../../../storage/admin/announcement-draft';
import { useSearch } from '../../home/use-search';
import { Loaded } from '../../shared/loaded';
import { ActionDialog, useAdminAction } from '../action-dialog';

export default function AnnouncementsPage() {
  const runtime = useRuntime();
  const userId = useStudent().user._id;
  const list = useQuery(announcementListQuery(runtime.api));
  const [unfinished] = useState(() => ({ draft: readDraft(userId) }));
  const [snapshot, send] = usePageMachine(provideAnnouncing(runtime, userId), unfinished);
  const withdrawal = useAdminAction();
  const { draft } = snapshot.context;
  const open = (opened: Draft) => send({ type: 'opened', draft: opened });

  return (
    <Stack gap="5" maxWidth="reading">
      <PageTitle title={messages.announcements.title} description={words.about} />
      {draft ? (
        <Editor
          draft={draft}
          busy={snapshot.matches('saving')}
          isConflicted={snapshot.matches({ writing: 'conflicted' })}
          onChange={(changed) => send({ type: 'changed', draft: changed })}
          onSubmit={() => send({ type: 'submitted' })}
          onCancel={() => send({ type: 'cancelled' })}
        />
      ) : (
        <Box>
          <Button onClick={() => open(newDraft())}>
            <Plus aria-hidden />
            {words.write}
          </Button>
        </Box>
      )}
      <Loaded query={list}>
        {(announcements) => (
          <Stack gap="3">
            {announcements.length === 0 && !draft && (
              <EmptyState icon={Megaphone} title={words.none} />
            )}
            {announcements.map((one) => (
              <AnnouncementCard
                key={one._id}
                announcement={one}
                onEdit={draft ? undefined : () => open(draftOf(one))}
                onWithdraw={() => withdrawal.request({ type: 'withdrawAnnouncement', id: one._id })}
              />
            ))}
          </Stack>
        )}
      </Loaded>
      <ActionDialog
        of={withdrawal}
        title={words.withdrawTitle}
        text={words.withdrawWarning}
        confirmLabel={words.withdraw}
      />
    </Stack>
  );
}

function Editor(props: Omit<ComponentProps<typeof AnnouncementForm>, 'courses'>) {
  const { typed, setTyped, settled } = useSearch();
  const { data = [], isError } = useQuery({
    ...courseChoicesQuery(useRuntime().api, settled),
    placeholderData: keepPreviousData,
  });
  const search =
    useConfig()?.platform === 'moodle' ? { value: typed, onChange: setTyped } : undefined;
  return <AnnouncementForm {...props} courses={data} coursesFailed={isError} search={search} />;
}
