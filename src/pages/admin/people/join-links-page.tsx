import { Box, Heading, Stack } from '@chakra-ui/react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { joinLinksQuery } from '../../../api/admin/people';
import { refresh } from '../../../api/refresh';
import { JoinLinkCard } from '../../../components/admin/people/join-link-card';
import { Button } from '../../../components/common/button';
import { Callout } from '../../../components/common/callout';
import { Panel } from '../../../components/common/panel';
import { paths } from '../../../domain/paths';
import { useErrorNotice } from '../../../hooks/use-error-notice';
import { useRuntime } from '../../../hooks/use-runtime';
import { peopleWords } from '../../../messages/admin/people';
import { Loaded } from '../../shared/loaded';
import { ActionDialog, useAdminAction } from '../action-dialog';
import { AddingPage, Enrolment } from './adding-page';

const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

export function JoinLinksPage() {
  const words = peopleWords.links;
  const { api, queryClient, notify } = useRuntime();
  const query = useQuery(joinLinksQuery(api));
  const withdrawal = useAdminAction();
  const [courses, setCourses] = useState<string[]>([]);
  const { mutate, isPending } = useMutation({
    mutationFn: () => api.http.post('/admin/join-links', { body: { courses } }),
    onSuccess: () => notify({ type: 'success', text: words.ready }),
    onError: useErrorNotice(),
    onSettled: () => refresh(queryClient, joinLinksQuery(api)),
  });

  return (
    <AddingPage words={words}>
      <Panel display="grid" gap="3">
        <Heading size="md">{words.newLink}</Heading>
        <Enrolment ticked={courses} onChange={setCourses} />
        <Box justifySelf="end">
          <Button busy={isPending} onClick={() => mutate()}>
            {words.create}
          </Button>
        </Box>
      </Panel>
      <Loaded query={query}>
        {(links) => (
          <Stack gap="3">
            {links.map((link) => (
              <JoinLinkCard
                key={link._id}
                link={link}
                address={location.origin + paths.join(link._id)}
                onWithdraw={() => withdrawal.request({ type: 'withdrawLink', id: link._id })}
              />
            ))}
            {links.length > 0 && THIS_COMPUTER.includes(location.hostname) && (
              <Callout>{words.local}</Callout>
            )}
          </Stack>
        )}
      </Loaded>
      <ActionDialog
        of={withdrawal}
        title={words.withdrawTitle}
        text={words.withdrawWarning}
        confirmLabel={words.withdraw}
      />
    </AddingPage>
  );
}
