import DOMPurify from 'dompurify';
import {
  use,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type SyntheticEvent,
} from 'react';
import { createPortal } from 'react-dom';
import { FILE_ATTRIBUTE, NOTE_ATTRIBUTE } from '#contract/constants';
import { isMainlyArabic, isolateLatin } from '../../domain/bidi';
import { memo } from '../../messages/memo';
import { classOf } from '../../theme/classes';
import { CourseFilesContext } from './course-files';
import { offerFiles } from './file-links';
import './follow-language';
import { findPlayers, translateNotes, type PlayerPlace } from './notes';
import { PictureZoom } from './picture-zoom';
import { pictureToZoom, showPictures, toZoomed, type Zoomed } from './pictures';
import { Player } from './player';

export const holdsTex = (html: string) => /\\\(|\\\[|\$\$/.test(html);

/** Any `<` but that of a bare formatting tag. Without one there is nothing to remove, or wait for. */
const BEYOND_PLAIN_TAGS = /<(?!\/?(p|br|b|i|em|strong|sub|sup|span|bdi)( dir="(ltr|rtl)")?( \/)?>)/;

/** The server has sanitised it already. This is the one place where it becomes markup, so again. */
function purify(html: string): string {
  if (!BEYOND_PLAIN_TAGS.test(html)) return html;
  return DOMPurify.sanitize(html, {
    USE_PROFILES: { html: true },
    ADD_ATTR: ['target'],
    FORBID_TAGS: ['style', 'form', 'input', 'button', 'select', 'textarea'],
  });
}

/** What may be wider than a phone scrolls sideways, which a keyboard must be able to do too. */
function makeScrollable(root: HTMLElement): void {
  for (const box of root.querySelectorAll<HTMLElement>('table, pre, .katex-display'))
    box.tabIndex = 0;
}

interface RichTextProps {
  html: string;
  id?: string;
  className?: string;
}

/** Course HTML, with its pictures, recordings, files and TeX. */
export const RichText = memo(function RichText({ html, id, className = '' }: RichTextProps) {
  const root = useRef<HTMLDivElement>(null);
  const { loadPicture, fileAddress } = use(CourseFilesContext);
  const [players, setPlayers] = useState<PlayerPlace[]>([]);
  const [zoomed, setZoomed] = useState<Zoomed | null>(null);
  const markup = useMemo(() => ({ __html: purify(isolateLatin(html)) }), [html]);

  // Before the first paint, so that the server's English never shows.
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    if (html.includes(NOTE_ATTRIBUTE)) translateNotes(element);
    if (!html.includes(FILE_ATTRIBUTE)) return;
    offerFiles(element, fileAddress);
    setPlayers(findPlayers(element));
    return () => setPlayers([]);
  }, [html, fileAddress]);

  useEffect(() => {
    const element = root.current;
    if (!element) return;
    if (html.includes('<img')) showPictures(element, loadPicture);
    if (/<(table|pre)/.test(html)) makeScrollable(element);
    if (!holdsTex(html)) return;
    import('./typeset')
      .then(async ({ typeset }) => {
        await typeset(element);
        makeScrollable(element);
      })
      // Offline, the source is still there to read.
      .catch(() => undefined);
  }, [html, loadPicture]);

  function zoom(event: SyntheticEvent) {
    const picture = pictureToZoom(event.target);
    if (!picture) return;
    event.preventDefault();
    setZoomed(toZoomed(picture));
  }

  return (
    <>
      <div
        ref={root}
        id={id}
        dir={isMainlyArabic(html) ? 'rtl' : 'auto'}
        className={`${classOf('prose')} ${className}`}
        onClick={zoom}
        onKeyDown={(event) => ['Enter', ' '].includes(event.key) && zoom(event)}
        dangerouslySetInnerHTML={markup}
      />
      {players.map(({ place, ...player }, index) =>
        createPortal(<Player {...player} />, place, `${index}:${player.file}`),
      )}
      {zoomed && <PictureZoom {...zoomed} onClose={() => setZoomed(null)} />}
    </>
  );
});

export function plainText(html: string): string {
  if (!/[<&]/.test(html)) return html.trim();
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const place of body.querySelectorAll(`span[${FILE_ATTRIBUTE}]`)) place.remove();
  // Or 10⁹ would read 109.
  for (const raised of body.querySelectorAll('sup')) raised.prepend('^');
  return body.textContent.trim();
}
