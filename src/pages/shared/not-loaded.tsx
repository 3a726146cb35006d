import { Page } from '../../components/common/page';
import { PageTitleSkeleton } from '../../components/common/page-title';
import { SideLayout } from '../../components/common/side-layout';
import { SheetSkeleton } from '../../components/reading/sheet';
import { LoadFailure } from './load-failure';

interface NotLoadedProps {
  query: { error: unknown; refetch: () => unknown };
  width?: 'reading' | 'page';
}

/** Stands in for a page to read until it has come, or says why it has not. */
export function NotLoaded({ query: { error, refetch }, width = 'page' }: NotLoadedProps) {
  if (error) return <LoadFailure error={error} onRetry={refetch} />;
  return (
    <Page width={width}>
      <PageTitleSkeleton />
      {width === 'reading' ? (
        <SheetSkeleton />
      ) : (
        <SideLayout side={null}>
          <SheetSkeleton />
        </SideLayout>
      )}
    </Page>
  );
}
