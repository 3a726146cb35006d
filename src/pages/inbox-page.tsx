import { Box } from '@chakra-ui/react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import { useErrorNotice } from '../hooks/use-error-notice';
import { useCurrentUser, useRuntime } from '../hooks/use-runtime';
import { InboxChat } from '../components/accounts/inbox-chat';
import { Button } from '../components/common/button';
import { EmptyState } from '../components/common/empty-state';
import { Page } from '../components/common/page';
import { PageSpinner } from '../components/common/page-spinner';
import { PageTitle } from '../components/common/page-title';
import { paths } from '../domain/paths';
import { language, messages } from '../messages';
import { ThemeProvider } from '../theme/theme-provider';
import { ResourceModule } from './course/resource-module';
import { LoadFailure } from './shared/load-failure';
import { Detour } from './shell/redirect';

/** Open during setup too, since that is where its password is needed. */
export default function InboxPage() {
  return useCurrentUser() ? (
    <ThemeProvider>
      <SampleInbox />
    </ThemeProvider>
  ) : (
    <Detour to={paths.login} />
  );
}

function SampleInbox() {
  const { api, queryClient } = useRuntime();
  const { data: chat, error, refetch } = useQuery(api.inboxQuery());
  const start = useMutation({
    mutationFn: () => api.startInbox(language),
    onSuccess: (updated) => queryClient.setQueryData(api.inboxQuery().queryKey, updated),
    onError: useErrorNotice(),
  });
  const words = messages.inbox;

  if (!chat) return error ? <LoadFailure error={error} onRetry={refetch} /> : <PageSpinner />;
  return (
    <Page width="reading">
      <PageTitle title={words.title} description={words.description} />
      {chat.length === 0 ? (
        <EmptyState icon={Inbox} title={words.empty} text={words.emptyHint} />
      ) : (
        <InboxChat
          chat={chat}
          renderDocument={({ resource, ...file }) => (
            <ResourceModule resource={{ _id: resource, file }} name={file.name} downloadOnly />
          )}
        />
      )}
      <Box alignSelf="flex-end">
        <Button busy={start.isPending} onClick={() => start.mutate()}>
          {words.start}
        </Button>
      </Box>
    </Page>
  );
}
