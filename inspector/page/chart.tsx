import {
  FoldVertical,
  LocateFixed,
  Maximize2,
  Minimize2,
  Text,
  UnfoldVertical,
} from 'lucide-react';
import { useEffect, useState } from 'react';
import type { AnyStateMachine } from 'xstate';
import { isInside, nameOfState, pathOf, type ChartTransition } from '../chart/describe';
import { layOut, type Layout } from '../chart/layout';
import { Canvas, type Interest } from './canvas';
import { coverageOf } from './coverage';
import { CoveragePanel } from './coverage-panel';
import { activeStates, statesOf } from './machines';
import { isRunning, snapshotOf, type WatchedActor } from './record';

/** How QA likes to see charts. It holds from one machine to the next. */
export interface Display {
  isFollowing: boolean;
  isDescribed: boolean;
  hasCoverage: boolean;
  isFullWindow: boolean;
  /** By machine: the paths of its folded states. */
  folded: Record<string, string[]>;
}

interface ChartProps {
  machine: AnyStateMachine;
  actor: WatchedActor | undefined;
  /** The transitions taken so far, the latest last. */
  walked: string[] | undefined;
  display: Display;
  onDisplay: (change: Partial<Display>) => void;
}

export function Chart({ machine, actor, walked = [], display, onDisplay }: ChartProps) {
  const { isFollowing, isDescribed, hasCoverage, isFullWindow } = display;
  const folded = display.folded[machine.id];
  const [layout, setLayout] = useState<Layout>();
  const [interest, setInterest] = useState<Interest>({});
  const snapshot = snapshotOf(actor);
  const live = snapshot ? activeStates(machine.root, snapshot.value).slice(1).map(pathOf) : [];
  const coverage = coverageOf(machine, walked);
  const groups = statesOf(machine)
    .filter(({ path, children }) => path && children.length > 0)
    .map(({ path }) => path);
  const hasFolds = Boolean(folded?.length);
  const FoldIcon = hasFolds ? UnfoldVertical : FoldVertical;

  useEffect(() => {
    let isLatest = true;
    void layOut(machine, { folded, isDescribed }).then((laid) => isLatest && setLayout(laid));
    return () => {
      isLatest = false;
    };
  }, [machine, folded, isDescribed]);

  function fold(paths: string[], about: Interest) {
    onDisplay({ folded: { ...display.folded, [machine.id]: paths } });
    setInterest(about);
  }

  function toggleFold(path: string) {
    const others = folded?.filter((other) => other !== path) ?? [];
    fold(folded?.includes(path) ? others : [...others, path], { state: path });
  }

  function seek({ name, source, targets }: ChartTransition) {
    const hidesIt = (path: string) => [source, ...targets].some((end) => isInside(end, path));
    const about = { transition: name };
    const kept = folded?.filter((path) => !hidesIt(path)) ?? [];
    if (folded?.some(hidesIt)) fold(kept, about);
    else setInterest(about);
  }

  function redraw(change: Partial<Display>) {
    onDisplay(change);
    setInterest({});
  }

  return (
    <section className="panel chart-panel" aria-label="Chart">
      <div className="bar">
        <h2>{machine.id}</h2>
        <output className={isRunning(actor) ? 'pill live' : 'pill'} aria-label="State">
          {describeRun(actor)}
        </output>
        {coverage.total > 0 && (
          <button
            className="walked-count"
            aria-pressed={hasCoverage}
            title="List the transitions not yet walked"
            onClick={() => onDisplay({ hasCoverage: !hasCoverage })}
          >
            <progress value={coverage.walked} max={coverage.total} aria-hidden />
            {coverage.walked} of {coverage.total} transitions walked
          </button>
        )}
      </div>
      <div className="bar tools">
        <button
          aria-pressed={isFollowing}
          title="Keep the live state in sight"
          onClick={() => onDisplay({ isFollowing: !isFollowing })}
        >
          <LocateFixed size={14} aria-hidden /> Follow
        </button>
        <button aria-pressed={isDescribed} onClick={() => redraw({ isDescribed: !isDescribed })}>
          <Text size={14} aria-hidden /> Descriptions
        </button>
        {groups.length > 0 && (
          <button onClick={() => fold(hasFolds ? [] : groups, {})}>
            <FoldIcon size={14} aria-hidden />
            {hasFolds ? 'Unfold all' : 'Fold all'}
          </button>
        )}
        <button
          aria-pressed={isFullWindow}
          title={isFullWindow ? 'Leave the full window (Esc)' : undefined}
          onClick={() => onDisplay({ isFullWindow: !isFullWindow })}
        >
          {isFullWindow ? <Minimize2 size={14} aria-hidden /> : <Maximize2 size={14} aria-hidden />}
          Full window
        </button>
      </div>
      <div className="chart-body">
        {layout && (
          <Canvas
            layout={layout}
            live={live}
            walked={walked}
            interest={interest}
            isFollowing={isFollowing}
            onFold={toggleFold}
          />
        )}
        {hasCoverage && coverage.total > 0 && (
          <CoveragePanel left={coverage.left} sought={interest.transition} onSeek={seek} />
        )}
      </div>
    </section>
  );
}

function describeRun(actor: WatchedActor | undefined): string {
  if (!actor) return 'not started';
  const state = nameOfState(snapshotOf(actor)?.value);
  if (isRunning(actor)) return state || 'running';
  return state ? `ended in ${state}` : 'ended';
}
