import { ZoomIn, ZoomOut } from 'lucide-react';
import {
  use,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { flushSync } from 'react-dom';
import type { Point } from '#contract/kinds/zones';
import { wholeSizeOf } from '../../../../domain/pictures';
import type { Size } from '../../../../domain/pins';
import { messages } from '../../../../messages';
import { formatPercent } from '../../../../messages/format';
import { slotsOf } from '../../../../theme/classes';
import { Button } from '../../../common/button';
import { CourseFilesContext } from '../../../rich-text/course-files';
import { toZoomed } from '../../../rich-text/pictures';
import { RichText } from '../../../rich-text/rich-text';
import { useSize } from './use-size';

const classes = slotsOf('stage');
const ZOOMS = [1, 2, 3, 4];

export interface View {
  /** In the picture's own pixels. */
  size: Size;
  /** Pixels of the screen to each of those. */
  scale: number;
}

export const scaled = ([x, y]: Point, scale: number): Point => [x * scale, y * scale];

/** Coordinates are in the pixels of the whole picture, even while a smaller copy is shown. */
const ownSizeOf = ({ src, naturalWidth, naturalHeight }: HTMLImageElement): Size =>
  wholeSizeOf(src) ?? [naturalWidth, naturalHeight];

interface StageProps {
  html?: string;
  /** Draws over the picture, once it has loaded. */
  children: (view: View) => ReactNode;
}

/** The picture that is answered on. It zooms where it is, so that the items stay beside it. */
export function Stage({ html = '', children }: StageProps) {
  const frame = useRef<HTMLDivElement>(null);
  const { loadPicture } = use(CourseFilesContext);
  const [size, setSize] = useState<Size | null>(null);
  const [width, setWidth] = useState<number | null>(null);
  const [zoom, setZoom] = useState(1);
  const measure = useSize(([shown]) => setWidth(shown));

  function noteSize({ target }: SyntheticEvent) {
    if (target instanceof HTMLImageElement && target.naturalWidth > 0) setSize(ownSizeOf(target));
  }

  /** If the whole picture does not come, the smaller copy still takes answers. */
  async function sharpen(picture: HTMLImageElement | null) {
    const ref = picture && toZoomed(picture).whole;
    if (ref) picture.src = await loadPicture(ref, true).catch(() => picture.src);
  }

  /** Whatever was in the middle stays there. */
  function zoomTo(next: number) {
    const box = frame.current;
    if (!box || !ZOOMS.includes(next)) return;
    const across = (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth;
    const down = (box.scrollTop + box.clientHeight / 2) / box.scrollHeight;
    flushSync(() => setZoom(next));
    void sharpen(box.querySelector('[data-picture] img'));
    box.scrollLeft = across * box.scrollWidth - box.clientWidth / 2;
    box.scrollTop = down * box.scrollHeight - box.clientHeight / 2;
  }

  const zoomButton = (step: number, label: string, icon: ReactNode) => (
    <Button
      variant="ghost"
      size="icon"
      aria-label={label}
      aria-disabled={!ZOOMS.includes(zoom + step)}
      onClick={() => zoomTo(zoom + step)}
    >
      {icon}
    </Button>
  );
  const fit = size && { '--width': `${size[0]}px`, '--ratio': size[0] / size[1], '--zoom': zoom };

  return (
    <div className={classes.root} style={(fit ?? undefined) as CSSProperties}>
      <div className={classes.tools}>
        {zoomButton(-1, messages.zoomOut, <ZoomOut aria-hidden />)}
        <span aria-live="polite">{formatPercent(zoom)}</span>
        {zoomButton(1, messages.zoomIn, <ZoomIn aria-hidden />)}
      </div>
      {/* Coordinates run from the left in any language. */}
      <div
        ref={frame}
        className={classes.frame}
        dir="ltr"
        role="group"
        aria-label={messages.picture}
        tabIndex={zoom > 1 ? 0 : undefined}
        data-frame
      >
        <div ref={measure} className={classes.canvas} data-loaded={size !== null}>
          <div data-picture data-no-zoom onLoadCapture={noteSize}>
            <RichText html={html} />
          </div>
          {size && children({ size, scale: (width ?? size[0]) / size[0] })}
        </div>
      </div>
    </div>
  );
}

export function pictureIn(root: HTMLElement | null) {
  const picture = root?.querySelector<HTMLImageElement>('[data-picture] img');
  const frame = picture?.closest('[data-frame]');
  if (!picture?.naturalWidth || !frame) return null;
  const whole = picture.getBoundingClientRect();
  const window = frame.getBoundingClientRect();
  const size = ownSizeOf(picture);
  const scale = whole.width / size[0];
  const [left, right] = [Math.max(whole.left, window.left), Math.min(whole.right, window.right)];
  const [top, bottom] = [Math.max(whole.top, window.top), Math.min(whole.bottom, window.bottom)];
  return {
    size,
    scale,
    /** The middle of what can be seen, in the window. */
    middle: [(left + right) / 2, (top + bottom) / 2] as Point,
    /** The picture's own pixel under a point of the window, if that part of it can be seen. */
    spotAt: ([x, y]: Point): Point | null =>
      x < left || x > right || y < top || y > bottom
        ? null
        : [Math.round((x - whole.left) / scale), Math.round((y - whole.top) / scale)],
  };
}
