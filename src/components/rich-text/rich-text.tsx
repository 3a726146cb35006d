import DOMPurify from 'dompurify';
import { memo, use, useEffect, useMemo, useRef } from 'react';
import { isMainlyArabic, isolateLatin } from '../../domain/bidi';
import { PictureContext, showPictures } from './pictures';
import { prose } from './prose';

const TEX = /\\\(|\\\[|\$\$/;

/** The server has sanitised it already. This is the one place where it becomes markup, so again. */
function purify(html: string): string {
  if (!html.includes('<')) return html;
  return DOMPurify.sanitize(html, {
    USE_PROFILES: { html: true },
    ADD_ATTR: ['target'],
    FORBID_TAGS: ['style', 'form', 'input', 'button', 'select', 'textarea'],
  });
}

interface RichTextProps {
  html: string;
  id?: string;
  className?: string;
}

/** Course HTML, with its pictures and TeX. */
export const RichText = memo(function RichText({ html, id, className = '' }: RichTextProps) {
  const root = useRef<HTMLDivElement>(null);
  const loadPicture = use(PictureContext);
  const markup = useMemo(() => ({ __html: purify(isolateLatin(html)) }), [html]);

  useEffect(() => {
    const element = root.current;
    if (!element) return;
    if (html.includes('<img')) showPictures(element, loadPicture);
    if (!TEX.test(html)) return;
    import('./typeset')
      .then(({ typeset }) => typeset(element))
      // Offline, the source is still there to read.
      .catch(() => undefined);
  }, [html, loadPicture]);

  return (
    <div
      ref={root}
      id={id}
      dir={isMainlyArabic(html) ? 'rtl' : 'auto'}
      className={`${prose} ${className}`}
      dangerouslySetInnerHTML={markup}
    />
  );
});

export function plainText(html: string): string {
  if (!/[<&]/.test(html)) return html.trim();
  return new DOMParser().parseFromString(html, 'text/html').body.textContent.trim();
}
