import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Navigate } from 'react-router-dom';
import type { CourseContent, CourseSettings } from '#contract/content';
import { CourseForm } from '../../../components/admin/content/course-form';
import { ReadOnlyNotice } from '../../../components/admin/content/read-only-notice';
import { Button } from '../../../components/common/button';
import { Callout } from '../../../components/common/callout';
import { PageTitle } from '../../../components/common/page-title';
import { newId } from '../../../domain/admin/new-id';
import { contentPaths } from '../../../domain/admin/content/paths';
import { adminPaths } from '../../../domain/admin/paths';
import { toFailure } from '../../../domain/failure';
import { refreshAfterWrite } from '../../../effects/admin/content/tools';
import { messages } from '../../../messages';
import { contentWords } from '../../../messages/admin/content';
import { useIdParam } from '../../shared/use-id-param';
import { NotLoaded } from './not-loaded';
import { useContent } from './use-content';

const USUAL: CourseSettings = {
  name: '',
  summary: '',
  enrolment: 'open',
  enrolmentKey: '',
  available: true,
};

export function NewCoursePage() {
  const tools = useContent();
  const query = useQuery(tools.content.outlineQuery());
  const [id] = useState(newId);
  const creation = useMutation({
    mutationFn: tools.content.createCourse,
    onSuccess: () => refreshAfterWrite(tools),
  });
  if (creation.data) return <Navigate to={contentPaths.course(creation.data._id)} replace />;
  if (!query.data) return <NotLoaded query={query} />;
  return (
    <>
      <PageTitle
        title={contentWords.courses.add}
        backLinks={[{ label: contentWords.title, to: adminPaths.content }]}
      />
      <ReadOnlyNotice folder={query.data.folder} />
      <CourseForm
        first={USUAL}
        categories={query.data.categories}
        busy={creation.isPending}
        alert={
          creation.error && (
            <Callout kind="alert">{messages.errors.reason(toFailure(creation.error))}</Callout>
          )
        }
        onSubmit={(settings, category) => creation.mutate({ id, category, settings })}
      />
    </>
  );
}

export function CourseSettingsPage() {
  const query = useQuery(useContent().content.courseQuery(useIdParam()));
  if (!query.data) return <NotLoaded query={query} />;
  return <Settings latest={query.data} onConflict={query.refetch} />;
}

function Settings({ latest, onConflict }: { latest: CourseContent; onConflict: () => unknown }) {
  const words = contentWords.courseForm;
  const tools = useContent();
  // A save is held to the version that the form was filled from, whatever has been fetched since.
  const [{ _id, version, settings, folder }, setOpened] = useState(latest);
  const saving = useMutation({
    mutationFn: (changed: CourseSettings) => tools.content.changeCourse(_id, version, changed),
    onSuccess() {
      refreshAfterWrite(tools);
      tools.notify({ type: 'success', text: words.saved });
    },
    onError: onConflict,
  });
  if (saving.isSuccess) return <Navigate to={contentPaths.course(_id)} replace />;

  const failure = saving.error && toFailure(saving.error);
  const alert = failure && (
    <Callout kind="alert">
      <p>{messages.errors.reason(failure)}</p>
      {failure.is('edit_conflict') && (
        <div>
          <Button
            size="sm"
            variant="outline"
            onClick={() => {
              setOpened(latest);
              saving.reset();
            }}
          >
            {words.loadTheirs}
          </Button>
        </div>
      )}
    </Callout>
  );
  return (
    <>
      <PageTitle
        title={words.settings}
        backLinks={[{ label: settings.name, to: contentPaths.course(_id) }]}
      />
      <ReadOnlyNotice folder={folder} />
      <CourseForm
        key={version}
        first={settings}
        busy={saving.isPending}
        alert={alert}
        onSubmit={(changed) => saving.mutate(changed)}
      />
    </>
  );
}
