import { useQuery } from '@tanstack/react-query';
import { BookOpen } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import type { Book } from '#contract/reading';
import { addViewed, readViewed } from '../../storage/page-state';
import { useReportView } from '../../hooks/use-report-view';
import { useRuntime, useStudent } from '../../hooks/use-runtime';
import { EmptyState } from '../../components/common/empty-state';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { SideLayout } from '../../components/common/side-layout';
import { Description } from '../../components/course/description';
import { BookContents, ChapterLinks } from '../../components/reading/book-contents';
import { Sheet, SheetSkeleton } from '../../components/reading/sheet';
import { CHAPTER_PARAM, chapterPath } from '../../domain/books';
import { readingWords } from '../../messages/reading';
import { courseLink } from '../shared/course-link';
import { LoadFailure } from '../shared/load-failure';
import { NotLoaded } from '../shared/not-loaded';
import { useIdParam } from '../shared/use-id-param';

export default function BookPage() {
  const query = useQuery(useRuntime().api.bookQuery(useIdParam()));
  const wanted = useSearchParams()[0].get(CHAPTER_PARAM);
  const { data: book } = query;
  const index = book?.chapters.findIndex(({ _id }) => _id === wanted) ?? -1;
  const chapter = book?.chapters[index];
  // The device's copy may be from before the chapter was written.
  if (!book || (wanted && !chapter && query.isFetching)) return <NotLoaded query={query} />;

  const hasIntro = index <= 0 && book.displayIntro;
  return (
    <Page>
      <PageTitle
        title={book.name}
        description={hasIntro && <Description html={book.displayIntro} />}
        backLinks={[courseLink(book)]}
      />
      {chapter ? (
        <SideLayout side={<BookContents book={book} index={index} />}>
          <Chapter book={book._id} id={chapter._id} title={chapter.title} />
          <ChapterLinks book={book} index={index} />
        </SideLayout>
      ) : (
        <Resume book={book} />
      )}
    </Page>
  );
}

/** Goes to the chapter last read on this device, or else the first. */
function Resume({ book }: { book: Book }) {
  const viewed = readViewed(useStudent().user._id);
  const addresses = book.chapters.map(({ _id }) => chapterPath(book._id, _id));
  const address = viewed.findLast((one) => addresses.includes(one)) ?? addresses[0];
  if (address) return <Navigate to={address} replace />;
  return <EmptyState icon={BookOpen} title={readingWords().book.empty} />;
}

function Chapter({ book, id, title }: { book: string; id: string; title: string }) {
  const userId = useStudent().user._id;
  const { data, error, refetch } = useQuery(useRuntime().api.chapterQuery(id));
  useReportView({ type: 'chapter', id }, data !== undefined);
  useEffect(() => addViewed(userId, chapterPath(book, id)), [userId, book, id]);

  // The shell does this for a new path, and chapters share theirs.
  const shownBefore = useRef(id);
  useEffect(() => {
    if (shownBefore.current === id) return;
    shownBefore.current = id;
    window.scrollTo(0, 0);
    document.querySelector('main')?.focus({ preventScroll: true });
  }, [id]);

  if (data) return <Sheet key={id} title={title} html={data.displayContent} />;
  return error ? <LoadFailure size="inline" error={error} onRetry={refetch} /> : <SheetSkeleton />;
}
