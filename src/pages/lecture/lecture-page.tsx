import { useQuery } from '@tanstack/react-query';
import { useEffect, useId } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Opening, Reader, UnreadableFile } from '../../components/lecture/reader';
import { ReaderControls, ReaderSearch } from '../../components/lecture/reader-controls';
import { rowOfFile } from '../../domain/lecture';
import { paths } from '../../domain/paths';
import { provideDownload } from '../../effects/download';
import { provideLecture } from '../../effects/lecture/lecture';
import { dropsBlobLinks, saveFile } from '../../effects/save-file';
import { usePageMachine } from '../../hooks/use-page-actor';
import { useRuntime, useStudent } from '../../hooks/use-runtime';
import { lectureWords } from '../../messages/lecture';
import { addViewed } from '../../storage/page-state';
import { LoadFailure } from '../shared/load-failure';
import { useIdParam } from '../shared/use-id-param';

export default function LecturePage() {
  const id = useIdParam();
  const course = useSearchParams()[0].get('course');
  const runtime = useRuntime();
  const userId = useStudent().user._id;
  const pagesId = useId();
  const [lecture, send] = usePageMachine(provideLecture(runtime, userId, id, pagesId));
  const [, sendDownload] = usePageMachine(provideDownload(runtime, id));
  const { file, progress, failure, reason, page, pageCount, zoom, query, matches } =
    lecture.context;

  const sections = useQuery({
    ...runtime.api.sectionsQuery(course ?? ''),
    enabled: course !== null,
  });
  const row = rowOfFile(sections.data ?? [], id);
  const isReading = lecture.matches({ arrived: 'reading' });
  const viewedId = isReading ? row?._id : undefined;
  useEffect(() => {
    if (viewedId) addViewed(userId, viewedId);
  }, [userId, viewedId]);

  // The browser's own search sees only the few pages that are drawn.
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.code !== 'KeyF' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      send({ type: 'search.opened' });
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [send]);

  function download() {
    if (file && !dropsBlobLinks()) saveFile(file);
    else sendDownload({ type: 'requested' });
  }

  function closeSearch() {
    send({ type: 'search.closed' });
    document.getElementById(pagesId)?.focus();
  }

  function cover() {
    if (lecture.matches('failed')) {
      return (
        <LoadFailure size="inline" error={failure} onRetry={() => send({ type: 'retried' })} />
      );
    }
    if (lecture.matches('unreadable')) {
      return <UnreadableFile reason={reason} onDownload={download} />;
    }
    return !isReading && <Opening progress={progress} />;
  }

  return (
    <Reader
      title={row?.name ?? file?.name ?? lectureWords().untitled}
      backTo={course ? paths.course(course) : paths.home}
      pagesId={pagesId}
      onSearch={isReading ? () => send({ type: 'search.opened' }) : undefined}
      onDownload={isReading ? download : undefined}
      cover={cover()}
      search={
        lecture.matches({ arrived: { reading: 'searching' } }) && (
          <ReaderSearch
            query={query}
            matches={matches}
            onQuery={(query) => send({ type: 'query.changed', query })}
            onStep={(isBackwards) => send({ type: 'match.stepped', isBackwards })}
            onClose={closeSearch}
          />
        )
      }
      controls={
        <ReaderControls
          page={page}
          pageCount={pageCount}
          zoom={zoom}
          onPage={(page) => send({ type: 'page.chosen', page })}
          onZoom={(zoom) => send({ type: 'zoom.chosen', zoom })}
        />
      }
    />
  );
}
