import { Grid, Stack, Text } from '@chakra-ui/react';
import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { FileSpreadsheet, Link2, SearchX } from 'lucide-react';
import { useState } from 'react';
import { MAX_SEARCH_LENGTH } from '#contract/constants';
import { hasClassListQuery, peopleQuery } from '../../../api/admin/people';
import { PersonList } from '../../../components/admin/people/person-list';
import { TaskLink } from '../../../components/admin/people/task-link';
import { Button } from '../../../components/common/button';
import { CopyableCode } from '../../../components/common/copyable-code';
import { EmptyState } from '../../../components/common/empty-state';
import { Input } from '../../../components/common/form-field';
import { Name } from '../../../components/common/name';
import { PageTitle } from '../../../components/common/page-title';
import { Panel } from '../../../components/common/panel';
import { Segmented } from '../../../components/common/segmented';
import { VERBATIM } from '../../../components/common/verbatim';
import { peoplePaths } from '../../../domain/admin/paths';
import { withoutRepeats } from '../../../domain/repeats';
import { useRuntime, useStudent } from '../../../hooks/use-runtime';
import { adminWords } from '../../../messages/admin/frame';
import { peopleWords as words } from '../../../messages/admin/people';
import { useSearch } from '../../home/use-search';
import { Loaded } from '../../shared/loaded';
import { ActionDialog, useAdminAction } from '../action-dialog';

export function PeoplePage() {
  const { api } = useRuntime();
  const { username } = useStudent().user;
  const { typed, setTyped, settled } = useSearch();
  const [filter, setFilter] = useState<keyof typeof words.filters>('all');
  const query = useInfiniteQuery({
    ...peopleQuery(api, { search: settled, only: filter === 'all' ? undefined : filter }),
    placeholderData: keepPreviousData,
  });
  const { data: hasList } = useQuery(hasClassListQuery(api));
  const change = useAdminAction();

  return (
    <>
      <PageTitle title={adminWords.sections.people} description={words.about} />
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 20rem' }}
        alignItems="start"
        gap="5"
      >
        <Stack gap="2" gridArea={{ lg: '1 / 2' }}>
          <TaskLink
            to={peoplePaths.classList}
            icon={FileSpreadsheet}
            title={hasList ? words.classList.resume : words.classList.title}
            text={hasList ? words.classList.isOpen : words.classList.about}
          />
          <TaskLink
            to={peoplePaths.links}
            icon={Link2}
            title={words.links.title}
            text={words.links.short}
          />
        </Stack>
        <Stack gap="3">
          <Input
            {...VERBATIM}
            type="search"
            aria-label={words.search}
            placeholder={words.search}
            maxLength={MAX_SEARCH_LENGTH}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Segmented
            label={words.filter}
            options={words.filters}
            value={filter}
            onChange={setFilter}
          />
          <Loaded query={query}>
            {({ pages }) => {
              const total = pages[0]?.total ?? 0;
              if (total === 0) return <EmptyState icon={SearchX} title={words.none} />;

              return (
                <>
                  <Text role="status" textStyle="note">
                    {words.count(total)}
                  </Text>
                  <PersonList
                    people={withoutRepeats(pages.flatMap((page) => page.people))}
                    ownUsername={username}
                    onAct={(type, person) => change.request({ type, person })}
                  />
                </>
              );
            }}
          </Loaded>
          {query.hasNextPage && (
            <Button
              variant="subtle"
              busy={query.isFetchingNextPage}
              onClick={() => void query.fetchNextPage()}
            >
              {words.more}
            </Button>
          )}
        </Stack>
      </Grid>
      <PersonDialog of={change} />
    </>
  );
}

function PersonDialog({ of: change }: { of: ReturnType<typeof useAdminAction> }) {
  const { action, password } = change.snapshot.context;
  if (!action || !('person' in action)) return null;
  const { type, person } = action;
  return (
    <ActionDialog
      of={change}
      title={password ? words.newPassword : words.actions[type]}
      text={password ? words.shownOnce : words.warnings[type]}
      confirmLabel={words.actions[type]}
    >
      <Panel density="tight" display="grid" gap="2" boxShadow="none" overflowWrap="anywhere">
        <div>
          <Text fontWeight="medium">
            <Name>{person.name}</Name>
          </Text>
          <bdi>{person.username}</bdi>
        </div>
        {password && <CopyableCode code={password} />}
      </Panel>
    </ActionDialog>
  );
}
