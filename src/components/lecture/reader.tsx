import { ArrowLeft, Download, FileLock2, FileWarning, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Progress } from '../../domain/files';
import type { Unreadable } from '../../domain/lecture';
import { messages } from '../../messages';
import { lectureWords } from '../../messages/lecture';
import { classOf, slotsOf } from '../../theme/classes';
import { Button, LinkButton } from '../common/button';
import { EmptyState } from '../common/empty-state';
import { IconButton } from '../common/icon-button';
import { Name } from '../common/name';
import { ProgressBar } from '../common/progress-bar';
import './pdf-pages.css';

const classes = slotsOf('reader');

interface ReaderProps {
  title: string;
  backTo: string;
  /** The id of the element that pdf.js fills. */
  pagesId: string;
  /** Both are left out until there are pages. */
  onSearch?: () => void;
  onDownload?: () => void;
  /** Shown under the title. */
  search?: ReactNode;
  /** Shown in place of the pages. */
  cover?: ReactNode;
  /** Floats over the pages. */
  controls?: ReactNode;
}

/** The frame round a PDF's pages. It fills the screen. */
export function Reader(props: ReaderProps) {
  const { title, backTo, pagesId, onSearch, onDownload, search, cover, controls } = props;
  const words = lectureWords();
  return (
    <div className={classes.root}>
      <title>{messages.pageTitle(title)}</title>
      <div className={classes.bar}>
        <LinkButton to={backTo} variant="ghost" size="icon" aria-label={words.back}>
          <ArrowLeft aria-hidden />
        </LinkButton>
        <h1 className={classOf('heading')} data-size="sm">
          <Name>{title}</Name>
        </h1>
        {onSearch && <IconButton icon={Search} label={words.search} onClick={onSearch} />}
        {onDownload && <IconButton icon={Download} label={words.download} onClick={onDownload} />}
      </div>
      {search}
      <div className={classes.stage}>
        {/* pdf.js scrolls from the left, in any language. */}
        <div
          id={pagesId}
          className="pdf-pages"
          dir="ltr"
          role="group"
          aria-label={words.pages}
          tabIndex={0}
          inert={Boolean(cover)}
        >
          <div className="pdfViewer" />
        </div>
        {cover ? <div className={classes.cover}>{cover}</div> : controls}
      </div>
    </div>
  );
}

export function Opening({ progress }: { progress: Progress }) {
  const { opening } = lectureWords();
  return (
    <>
      <p className={slotsOf('text').note}>{opening}</p>
      <ProgressBar label={opening} value={progress} />
    </>
  );
}

export function UnreadableFile(props: { reason: Unreadable; onDownload: () => void }) {
  const words = lectureWords();
  return (
    <div role="alert">
      <EmptyState
        icon={props.reason === 'locked' ? FileLock2 : FileWarning}
        {...words.unreadable[props.reason]}
      >
        <Button onClick={props.onDownload}>
          <Download aria-hidden />
          {words.download}
        </Button>
      </EmptyState>
    </div>
  );
}
