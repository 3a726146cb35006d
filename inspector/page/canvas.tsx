import { ChevronDown, ChevronRight, Minus, Plus } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useRef, useState, type KeyboardEvent } from 'react';
import { drawChart } from '../chart/draw';
import type { Box, Layout, PlacedState } from '../chart/layout';
import { TEXT, widthOfName } from '../chart/text';
import { createCamera, type Camera } from './camera';
import { findLive, findStart, findState, findTransition, findTransitionsAt } from './find-on-chart';

/** What QA last pointed at: a state that they folded, or a transition that they looked up. */
export interface Interest {
  state?: string;
  transition?: string;
}

interface CanvasProps {
  layout: Layout;
  /** The paths of the states that the machine is in. */
  live: string[];
  /** The transitions taken so far, the latest last. */
  walked: string[];
  interest: Interest;
  isFollowing: boolean;
  onFold: (path: string) => void;
}

const ZOOM_STEP = 1.25;
const PAN_STEP = 80;

const KEYS: Record<string, (camera: Camera) => void> = {
  ArrowLeft: (camera) => camera.panBy(-PAN_STEP, 0),
  ArrowRight: (camera) => camera.panBy(PAN_STEP, 0),
  ArrowUp: (camera) => camera.panBy(0, -PAN_STEP),
  ArrowDown: (camera) => camera.panBy(0, PAN_STEP),
  '+': (camera) => camera.zoomBy(ZOOM_STEP),
  '=': (camera) => camera.zoomBy(ZOOM_STEP),
  '-': (camera) => camera.zoomBy(1 / ZOOM_STEP),
  '0': (camera) => camera.fit(),
};

export function Canvas({ layout, live, walked, interest, isFollowing, onFold }: CanvasProps) {
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera>(null);
  const wasLive = useRef<string[]>([]);
  const [traced, setTraced] = useState<string[]>([]);
  const drawing = useMemo(() => ({ __html: drawChart(layout) }), [layout]);

  useEffect(() => {
    if (!frame.current || !sheet.current) return;
    const created = createCamera(frame.current, sheet.current);
    camera.current = created;
    return () => created.stop();
  }, []);

  useEffect(() => {
    for (const state of sheet.current?.querySelectorAll<SVGElement>('[data-state]') ?? []) {
      state.classList.toggle('live', live.includes(state.dataset.state ?? ''));
    }
    for (const part of sheet.current?.querySelectorAll<SVGElement>('[data-transitions]') ?? []) {
      const names = part.dataset.transitions?.split('|') ?? [];
      const isAmong = (transitions: string[]) => names.some((name) => transitions.includes(name));
      part.classList.toggle('walked', isAmong(walked));
      part.classList.toggle('latest', names.includes(walked.at(-1) ?? ''));
      part.classList.toggle('sought', names.includes(interest.transition ?? ''));
      part.classList.toggle('dimmed', traced.length > 0 && !isAmong(traced));
      part.classList.toggle('traced', isAmong(traced));
    }
  }, [drawing, live, walked, interest, traced]);

  const follow = useEffectEvent(() => {
    const box = findLive(layout, live, wasLive.current);
    if (box && isFollowing) camera.current?.keepInSight(box);
    wasLive.current = live;
  });
  const load = useEffectEvent(() => {
    const box =
      findState(layout.states, interest.state) ?? findLive(layout, live) ?? findStart(layout);
    if (box) camera.current?.load(layout, box);
  });
  const whereabouts = live.join();
  useEffect(() => load(), [layout]);
  useEffect(() => follow(), [whereabouts, isFollowing]);
  useEffect(() => {
    const box = findTransition(layout, interest.transition);
    if (box) camera.current?.visit(box);
  }, [layout, interest]);

  function obeyKey(event: KeyboardEvent) {
    const move = KEYS[event.key];
    // With a modifier, these keys zoom the page or go Back.
    if (!move || !camera.current || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(camera.current);
  }

  return (
    <div className="viewer" onKeyDown={obeyKey}>
      <div
        ref={frame}
        className="canvas"
        role="group"
        aria-label="Drawing. The arrow keys pan, plus and minus zoom, and zero fits."
        tabIndex={0}
      >
        <div ref={sheet} className="sheet">
          <div
            dangerouslySetInnerHTML={drawing}
            onMouseOver={({ target }) => setTraced(findTransitionsAt(layout, target as Element))}
            onMouseLeave={() => setTraced([])}
          />
          {layout.states
            .filter(({ canFold }) => canFold)
            .map((box) => (
              <FoldButton
                key={box.state.path}
                box={box}
                onFold={onFold}
                onReach={(place) => camera.current?.keepInSight(place)}
              />
            ))}
        </div>
      </div>
      <div className="zoom" role="group" aria-label="Zoom">
        <button
          aria-label="Zoom out"
          title="Zoom out (−)"
          onClick={() => camera.current?.zoomBy(1 / ZOOM_STEP)}
        >
          <Minus size={14} aria-hidden />
        </button>
        <button
          aria-label="Zoom in"
          title="Zoom in (+)"
          onClick={() => camera.current?.zoomBy(ZOOM_STEP)}
        >
          <Plus size={14} aria-hidden />
        </button>
        <button title="Show the whole chart (0)" onClick={() => camera.current?.fit()}>
          Fit
        </button>
      </div>
    </div>
  );
}

interface FoldButtonProps {
  box: PlacedState;
  onFold: (path: string) => void;
  /** The Tab key can reach a button that is out of sight. */
  onReach: (place: Box) => void;
}

function FoldButton({ box: { state, inner, x, y }, onFold, onReach }: FoldButtonProps) {
  const side = TEXT.foldButton;
  const place = { x: x + TEXT.inset + widthOfName(state) + 4, y: y + 4, width: side, height: side };
  const isOpen = inner.length > 0;
  const label = `${isOpen ? 'Fold' : 'Unfold'} ${state.path}`;
  return (
    <button
      className="fold"
      style={{ left: place.x, top: place.y, width: side, height: side }}
      aria-label={label}
      title={label}
      onClick={() => onFold(state.path)}
      onFocus={({ target }) => target.matches(':focus-visible') && onReach(place)}
    >
      {isOpen ? <ChevronDown size={14} aria-hidden /> : <ChevronRight size={14} aria-hidden />}
    </button>
  );
}
