import { Box, Grid, Stack, Text } from '@chakra-ui/react';
import { useIsFetching, useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import {
  FolderOpen,
  GraduationCap,
  RefreshCw,
  Send,
  Sparkles,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { statusCalls } from '../../../api/admin/status';
import { refresh } from '../../../api/refresh';
import { PlatformReport } from '../../../components/admin/status/platform-report';
import { StatusCard } from '../../../components/admin/status/status-card';
import { Button, LinkButton } from '../../../components/common/button';
import { Callout } from '../../../components/common/callout';
import { PageTitle } from '../../../components/common/page-title';
import { Placeholder } from '../../../components/common/placeholder';
import { platformLevel, SERVICE_LEVELS, type Level } from '../../../domain/admin/status';
import { Failure, toFailure } from '../../../domain/failure';
import { useErrorNotice } from '../../../hooks/use-error-notice';
import { useConfig, useRuntime } from '../../../hooks/use-runtime';
import { messages } from '../../../messages';
import { adminWords } from '../../../messages/admin/frame';
import { statusWords as words } from '../../../messages/admin/status';

const EVERY_CHECK = { queryKey: ['admin', 'status'] };

export default function StatusPage() {
  const { queryClient } = useRuntime();
  const isChecking = useIsFetching(EVERY_CHECK) > 0;
  return (
    <>
      <PageTitle title={adminWords.sections.status} description={words.about} />
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' }}
        alignItems="start"
        gap="3"
      >
        <Platform />
        <Stack gap="3">
          <Telegram />
          <Explainer />
        </Stack>
      </Grid>
      <Box>
        <Button
          variant="outline"
          busy={isChecking}
          onClick={() => refresh(queryClient, EVERY_CHECK)}
        >
          {!isChecking && <RefreshCw aria-hidden />}
          {words.checkAgain}
        </Button>
      </Box>
    </>
  );
}

function Platform() {
  const query = useQuery(statusCalls(useRuntime().api).platformQuery);
  const isMoodle = useConfig()?.platform === 'moodle';
  const { title } = isMoodle ? words.moodle : words.content;
  return (
    <Check
      icon={isMoodle ? GraduationCap : FolderOpen}
      title={title}
      query={query}
      levelOf={platformLevel}
    >
      {(status) => <PlatformReport status={status} />}
    </Check>
  );
}

const serviceLevel = ({ state }: { state: keyof typeof SERVICE_LEVELS }) => SERVICE_LEVELS[state];

function Telegram() {
  const query = useQuery(statusCalls(useRuntime().api).telegramQuery);
  return (
    <Check icon={Send} title={words.telegram.title} query={query} levelOf={serviceLevel}>
      {({ state, fault, link }) => (
        <>
          <Text>{words.telegram[state]}</Text>
          {fault && (
            <Callout kind="alert">
              <p dir="auto">{fault}</p>
            </Callout>
          )}
          {link && (
            <Box>
              <LinkButton external to={link} variant="subtle" size="sm">
                {words.telegram.open}
              </LinkButton>
            </Box>
          )}
        </>
      )}
    </Check>
  );
}

function remedyFor(failure: Failure): string {
  const remedies: Record<string, string> = words.explainer.remedies;
  return remedies[failure.textParam('reason') ?? ''] ?? messages.errors.reason(failure);
}

function Explainer() {
  const { api, queryClient } = useRuntime();
  const { explainerQuery, tryExplainer } = statusCalls(api);
  const query = useQuery(explainerQuery);
  const { mutate, isPending } = useMutation({
    mutationFn: tryExplainer,
    onSuccess: (status) => queryClient.setQueryData(explainerQuery.queryKey, status),
    onError: useErrorNotice(),
  });
  return (
    <Check icon={Sparkles} title={words.explainer.title} query={query} levelOf={serviceLevel}>
      {({ state, error }) => (
        <>
          <Text>{words.explainer[state]}</Text>
          {error && <Callout kind="alert">{remedyFor(new Failure(502, error))}</Callout>}
          {state !== 'off' && (
            <Box>
              <Button variant="subtle" size="sm" busy={isPending} onClick={() => mutate()}>
                {words.explainer.try}
              </Button>
            </Box>
          )}
        </>
      )}
    </Check>
  );
}

interface CheckProps<Status> {
  icon: LucideIcon;
  title: string;
  query: UseQueryResult<Status>;
  levelOf: (status: Status) => Level;
  children: (status: Status) => ReactNode;
}

/** A check that could not be made shows no earlier verdict, which may no longer hold. */
function Check<Status>({ query, levelOf, children, ...heading }: CheckProps<Status>) {
  if (query.isSuccess) {
    return (
      <StatusCard {...heading} level={query.isFetching ? 'checking' : levelOf(query.data)}>
        {children(query.data)}
      </StatusCard>
    );
  }
  return (
    <StatusCard {...heading} level={query.error ? 'unknown' : 'checking'}>
      {query.error ? (
        <Callout kind="alert">{messages.errors.reason(toFailure(query.error))}</Callout>
      ) : (
        <Placeholder height="1.25rem" width="70%" />
      )}
    </StatusCard>
  );
}
