import { useState } from 'react';
import { ModuleRow, type ModuleRowProps } from '../../components/catalogue/module-row';
import { AppDialog } from '../../components/common/app-dialog';
import { PageSpinner } from '../../components/common/page-spinner';
import { RichText } from '../../components/rich-text/rich-text';
import { messages } from '../../messages';
import { LoadFailure } from '../shared/load-failure';
import { useCoursePage } from './use-course-page';

/** A page module, read in a dialog over its course. */
export function PageModule({ pageId, onOpen, ...row }: ModuleRowProps & { pageId: string }) {
  const [isOpen, setOpen] = useState(false);
  const open = () => {
    onOpen?.();
    setOpen(true);
  };
  return (
    <>
      <ModuleRow {...row} onOpen={open} />
      <AppDialog
        open={isOpen}
        size="lg"
        title={row.name}
        cancelLabel={messages.close}
        onCancel={() => setOpen(false)}
      >
        <PageContent id={pageId} />
      </AppDialog>
    </>
  );
}

function PageContent({ id }: { id: string }) {
  const { data, error, refetch } = useCoursePage(id);
  if (data) return <RichText html={data.displayContent} />;
  return error ? (
    <LoadFailure size="inline" error={error} onRetry={refetch} />
  ) : (
    <PageSpinner type="bars" />
  );
}
