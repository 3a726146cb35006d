import { MAX_ZOOM, MIN_ZOOM, type Matches } from '../../domain/lecture';
import type { ViewerCommand, ViewerNews } from '../../machines/lecture.machine';
import { lectureWords } from '../../messages/lecture';
import type { Pdfjs } from './pdfjs';
import { followPinches } from './pinch';

/** Past this, a page is drawn coarsely and only the part in view is sharp. It bounds the memory used. */
const MAX_CANVAS_PIXELS = 2 ** 22;
/** During a pinch the pages are stretched, and drawn again only once it pauses. */
const REDRAW_MS = 300;

interface Showing {
  container: HTMLDivElement;
  file: File;
  firstPage: number;
  tell: (news: ViewerNews) => void;
}

/** Shows a PDF with pdf.js's viewer, which draws only the pages near the screen. */
export function showPdf(
  { lib, web, options }: Pdfjs,
  { container, file, firstPage, tell }: Showing,
) {
  const stopped = new AbortController();
  const { signal } = stopped;
  const eventBus = new web.EventBus();
  const linkService = new web.PDFLinkService({
    eventBus,
    externalLinkTarget: web.LinkTarget.BLANK,
    ignoreDestinationZoom: true,
  });
  const settings = {
    container,
    eventBus,
    linkService,
    findController: new web.PDFFindController({ eventBus, linkService }),
    // Given one, pdf.js leaves the naming of pages to us.
    l10n: new web.GenericL10n(''),
    annotationMode: lib.AnnotationMode.ENABLE,
    annotationEditorMode: lib.AnnotationEditorType.DISABLE,
    maxCanvasPixels: MAX_CANVAS_PIXELS,
    removePageBorders: true,
    abortSignal: signal,
  };
  const viewer = new web.PDFViewer(settings);
  linkService.setViewer(viewer);

  let fitScale = 1;
  let query = '';
  const zoomNow = () => viewer.currentScale / fitScale;

  function zoomTo(zoom: number, origin?: number[]): void {
    const scaleFactor = Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, zoom)) / zoomNow();
    if (zoom === 1) viewer.currentScaleValue = 'auto';
    else viewer.updateScale({ scaleFactor, origin, drawingDelay: REDRAW_MS });
  }

  /** pdf.js measures from the container's offset parent, and a pointer from the window. */
  function inViewer(x: number, y: number): number[] {
    const { left, top } = container.getBoundingClientRect();
    return [x - left, y - top];
  }

  function find(type: '' | 'again', findPrevious = false): void {
    eventBus.dispatch('find', { type, query, findPrevious, highlightAll: true });
  }

  const resizes = new ResizeObserver(() => {
    if (viewer.currentScaleValue === 'auto') viewer.currentScaleValue = 'auto';
  });

  eventBus.on('pagesinit', () => {
    container.querySelectorAll('.page').forEach((page, index) => {
      page.ariaLabel = lectureWords().page(index + 1);
    });
    viewer.currentScaleValue = 'auto';
    viewer.currentPageNumber = Math.min(firstPage, viewer.pagesCount);
    if (viewer.currentPageNumber === 1) container.scrollTop = 0;
    resizes.observe(container);
    tell({ type: 'opened', page: viewer.currentPageNumber, pageCount: viewer.pagesCount });
  });
  eventBus.on('pagechanging', ({ pageNumber }: { pageNumber: number }) =>
    tell({ type: 'page.changed', page: pageNumber }),
  );
  eventBus.on(
    'scalechanging',
    ({ scale, presetValue }: { scale: number; presetValue?: string }) => {
      if (presetValue) fitScale = scale;
      tell({ type: 'zoom.changed', zoom: scale / fitScale });
    },
  );
  for (const name of ['updatefindmatchescount', 'updatefindcontrolstate']) {
    eventBus.on(name, ({ state, matchesCount }: { state?: number; matchesCount: Matches }) => {
      const isKnown = matchesCount.total > 0 || state === web.FindState.NOT_FOUND;
      tell({ type: 'matches.changed', matches: isKnown && query.trim() ? matchesCount : null });
    });
  }

  followPinches(container, signal, (factor, x, y) => zoomTo(zoomNow() * factor, inViewer(x, y)));

  async function open(): Promise<void> {
    const data = await file.arrayBuffer();
    if (signal.aborted) return;
    const task = lib.getDocument({ ...options, data });
    signal.addEventListener('abort', () => void task.destroy());
    const pdf = await task.promise;
    // A file may have a sound index and no readable page.
    await pdf.getPage(1);
    linkService.setDocument(pdf);
    viewer.setDocument(pdf);
  }
  open().catch((error: unknown) => {
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    tell({ type: 'refused', reason: isLocked ? 'locked' : 'damaged' });
  });

  return {
    obey(command: ViewerCommand): void {
      switch (command.type) {
        case 'page.chosen':
          viewer.currentPageNumber = command.page;
          break;
        case 'zoom.chosen':
          zoomTo(command.zoom, [container.clientWidth / 2, container.clientHeight / 2]);
          break;
        case 'query.changed':
          query = command.query;
          find('');
          break;
        case 'match.stepped':
          find('again', command.isBackwards);
      }
    },
    stop(): void {
      resizes.disconnect();
      // Its types leave out that this is how a document is closed.
      viewer.setDocument(null as never);
      stopped.abort();
    },
  };
}
