import { Stack, Text } from '@chakra-ui/react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { FolderOpen } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ListedFile } from '#contract/content';
import { DraftRow, FileRow, QuizRow, Rows } from '../../../components/admin/content/content-rows';
import { CourseAccess } from '../../../components/admin/content/course-access';
import { ReadOnlyNotice } from '../../../components/admin/content/read-only-notice';
import { AppDialog } from '../../../components/common/app-dialog';
import { Callout } from '../../../components/common/callout';
import { EmptyState } from '../../../components/common/empty-state';
import { PageSection } from '../../../components/common/page';
import { PageTitle } from '../../../components/common/page-title';
import { contentPaths } from '../../../domain/admin/content/paths';
import { adminPaths } from '../../../domain/admin/paths';
import { toFailure } from '../../../domain/failure';
import { paths } from '../../../domain/paths';
import { refreshAfterWrite } from '../../../effects/admin/content/tools';
import { contentWords } from '../../../messages/admin/content';
import { useIdParam } from '../../shared/use-id-param';
import { NotLoaded } from './not-loaded';
import { reasonFor, Uploads } from './uploads';
import { useContent } from './use-content';

export function CourseContentPage() {
  const words = contentWords.course;
  const id = useIdParam();
  const tools = useContent();
  const navigate = useNavigate();
  const query = useQuery(tools.content.courseQuery(id));
  const [removing, setRemoving] = useState<ListedFile | null>(null);
  const onError = (error: unknown) =>
    tools.notify({ type: 'error', text: reasonFor(toFailure(error)) });
  const removal = useMutation({
    mutationFn: tools.content.removeFile,
    onError,
    onSettled() {
      refreshAfterWrite(tools);
      setRemoving(null);
    },
  });
  const drafting = useMutation({
    mutationFn: tools.content.draftFile,
    onError,
    onSuccess: ({ _id }) => navigate(contentPaths.draft(_id)),
    onSettled: () => refreshAfterWrite(tools),
  });
  if (!query.data) return <NotLoaded query={query} />;

  const { folder, settings, hasOwnFolder, drafts, problems } = query.data;
  const sections = query.data.sections.filter(
    ({ quizzes, files }) => quizzes.length + files.length > 0,
  );
  const actionsOn = (file: ListedFile) =>
    folder.isWritable && {
      onRemove: () => setRemoving(file),
      onMakeQuiz: () => drafting.mutate(file),
    };
  return (
    <>
      <PageTitle
        title={settings.name}
        backLinks={[{ label: contentWords.title, to: adminPaths.content }]}
      />
      <Stack gap="4">
        <ReadOnlyNotice folder={folder} />
        <CourseAccess
          settings={settings}
          origin={location.origin}
          path={paths.course(id)}
          settingsPath={
            hasOwnFolder && folder.isWritable ? contentPaths.courseSettings(id) : undefined
          }
        />
        {folder.isWritable && <Uploads key={id} course={query.data} />}
        {problems.length > 0 && (
          <Callout title={words.problems}>
            <Stack as="ul" gap="1.5" fontSize="sm" lang="en" dir="ltr" overflowWrap="anywhere">
              {problems.map(({ file, line, message }, index) => (
                <li key={index}>
                  <Text as="bdi" fontWeight="medium">
                    {line === null ? file : `${file}:${line}`}
                  </Text>{' '}
                  {message}
                </li>
              ))}
            </Stack>
          </Callout>
        )}
      </Stack>
      {drafts.length > 0 && (
        <PageSection title={words.drafts}>
          <Rows>
            {drafts.map((draft) => (
              <DraftRow key={draft._id} draft={draft} />
            ))}
          </Rows>
        </PageSection>
      )}
      {sections.length + drafts.length === 0 && (
        <EmptyState icon={FolderOpen} title={words.empty} />
      )}
      {sections.map(({ _id, name, quizzes, files }) => (
        <PageSection key={_id} title={name}>
          <Rows>
            {quizzes.map((quiz) => (
              <QuizRow key={quiz._id} quiz={quiz} />
            ))}
            {files.map((file) => (
              <FileRow key={file._id} file={file} busy={drafting.isPending} {...actionsOn(file)} />
            ))}
          </Rows>
        </PageSection>
      ))}
      <AppDialog
        open={removing !== null}
        title={words.removeFile(removing?.name ?? '')}
        text={words.removeText}
        confirmLabel={words.remove}
        busy={removal.isPending}
        onConfirm={() => removing && removal.mutate(removing)}
        onCancel={() => setRemoving(null)}
      />
    </>
  );
}
