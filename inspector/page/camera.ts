import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import type { Box } from '../chart/layout';
import { centre, fit, isInSight, open, READABLE, type Size, type View } from './view';

export type Camera = ReturnType<typeof createCamera>;

/** Pans and zooms `sheet` inside `frame`. d3-zoom reads the mouse, the wheel and fingers. */
export function createCamera(frame: HTMLElement, sheet: HTMLElement) {
  let chart: Size = { width: 1, height: 1 };
  let subject: Box = { x: 0, y: 0, width: 0, height: 0 };
  /** How the chart is framed again when it, or the frame, changes size. */
  let framing: 'open' | 'fit' | 'free' = 'open';

  const size = () => ({ width: frame.clientWidth, height: frame.clientHeight });
  const target = select<HTMLElement, unknown>(frame);
  const gestures = zoom<HTMLElement, unknown>()
    .scaleExtent([0.1, 3])
    // A press that wobbles is still a click on a fold's button.
    .clickDistance(4)
    .on('zoom', ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (sourceEvent) framing = 'free';
      sheet.classList.toggle('gliding', !sourceEvent && sheet.style.transform !== '');
      sheet.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
    });
  target.call(gestures).on('dblclick.zoom', null);

  function moveTo({ x, y, k }: View): void {
    gestures.transform(target, zoomIdentity.translate(x, y).scale(k));
  }

  function reframe(): void {
    if (framing === 'open') moveTo(open(subject, chart, size()));
    if (framing === 'fit') moveTo(fit(chart, size()));
  }

  let lastSize = size();
  const resizes = new ResizeObserver(() => {
    // What was in the middle stays there.
    const { x, y, k } = zoomTransform(frame);
    const [wider, taller] = [size().width - lastSize.width, size().height - lastSize.height];
    lastSize = size();
    if (framing === 'free') moveTo({ x: x + wider / 2, y: y + taller / 2, k });
    reframe();
  });
  resizes.observe(frame);

  return {
    /** Takes a new drawing, and the part of it to look at if the whole is too big to read. */
    load(drawing: Size, part: Box): void {
      [chart, subject] = [drawing, part];
      if (framing === 'free') moveTo(centre(part, chart, size(), zoomTransform(frame).k));
      reframe();
    },
    /** Moves only if it must, and keeps the scale that QA chose. */
    keepInSight(part: Box): void {
      subject = part;
      const view = zoomTransform(frame);
      if (!isInSight(part, view, size())) moveTo(centre(part, chart, size(), view.k));
    },
    /** Goes to a part, close enough to read it. */
    visit(part: Box): void {
      [framing, subject] = ['free', part];
      moveTo(centre(part, chart, size(), Math.max(READABLE, zoomTransform(frame).k)));
    },
    fit(): void {
      framing = 'fit';
      reframe();
    },
    zoomBy(factor: number): void {
      framing = 'free';
      gestures.scaleBy(target, factor);
    },
    panBy(x: number, y: number): void {
      framing = 'free';
      const { k } = zoomTransform(frame);
      gestures.translateBy(target, -x / k, -y / k);
    },
    stop(): void {
      resizes.disconnect();
      target.on('.zoom', null);
    },
  };
}
