import { Stack } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { use, useMemo } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import type { Draft } from '#contract/content';
import { ReadOnlyNotice } from '../../../components/admin/content/read-only-notice';
import { PageTitle } from '../../../components/common/page-title';
import { Segmented } from '../../../components/common/segmented';
import { CourseFilesContext } from '../../../components/rich-text/course-files';
import { withChanges } from '../../../domain/admin/content/draft';
import { contentPaths } from '../../../domain/admin/content/paths';
import { adminPaths } from '../../../domain/admin/paths';
import { provideDraft } from '../../../effects/admin/content/draft';
import { usePageMachine } from '../../../hooks/use-page-actor';
import { contentWords } from '../../../messages/admin/content';
import { readMends } from '../../../storage/admin/unsent-mends';
import { useIdParam } from '../../shared/use-id-param';
import { DraftQuestions } from './draft-questions';
import { DraftRules } from './draft-rules';
import { NotLoaded } from './not-loaded';
import { useContent } from './use-content';

export function DraftPage() {
  const id = useIdParam();
  const { content, queryClient } = useContent();
  const query = useQuery(content.draftQuery(id));
  const { fileAddress } = use(CourseFilesContext);
  const files = useMemo(
    () => ({
      fileAddress,
      loadPicture: (ref: string) => queryClient.query(content.pictureQuery(id, ref)),
    }),
    [content, queryClient, fileAddress, id],
  );
  if (!query.data) return <NotLoaded query={query} />;
  return (
    <CourseFilesContext value={files}>
      <OpenDraft key={id} draft={query.data} />
    </CourseFilesContext>
  );
}

function OpenDraft({ draft }: { draft: Draft }) {
  const words = contentWords.draft;
  const tools = useContent();
  const [machine, unsent] = useMemo(
    () => [provideDraft(tools, draft._id), readMends(tools.userId, draft._id)] as const,
    [tools, draft._id],
  );
  const [state, send] = usePageMachine(machine, unsent);
  const { changes } = state.context;
  const isDisputed = state.matches({ outbox: 'conflict' });
  // While two versions of a question are in dispute, the other person's is shown.
  const items = useMemo(
    () =>
      withChanges(
        draft.items,
        changes.filter(({ item }) => !isDisputed || item !== changes[0]?.item),
      ),
    [draft.items, changes, isDisputed],
  );
  const [search, setSearch] = useSearchParams();
  const view = search.get('view') === 'rules' ? 'rules' : 'questions';

  const coursePath = contentPaths.course(draft.course._id);
  if (state.matches({ quiz: 'published' }) || state.matches({ quiz: 'discarded' })) {
    return <Navigate to={coursePath} replace />;
  }

  function show(next: typeof view) {
    send({ type: 'edit.finished' });
    setSearch(next === 'rules' ? { view: next } : {}, { replace: true });
    window.scrollTo(0, 0);
  }
  const shared = { draft, items, state, send };
  return (
    <Stack gap="4" width="full" maxWidth="reading" marginInline="auto">
      <PageTitle
        title={
          ({ ...draft.rules, ...state.context.rules }.name ?? '').trim() ||
          contentWords.upload.pasted
        }
        description={draft.isPublished ? words.isPublished : words.isNew}
        backLinks={[
          { label: contentWords.title, to: adminPaths.content },
          { label: draft.course.name, to: coursePath },
        ]}
      />
      <ReadOnlyNotice folder={draft.folder} />
      <Segmented label={words.steps} options={words.views} value={view} onChange={show} />
      {view === 'rules' ? (
        <DraftRules {...shared} />
      ) : (
        <DraftQuestions {...shared} onNext={() => show('rules')} />
      )}
    </Stack>
  );
}
