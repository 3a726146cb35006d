import { useEffect, useMemo, useRef, useState } from 'react';
import type { AnyStateMachine } from 'xstate';
import { describeMachine, flatten, nameOfState, pathOf } from '../chart/describe';
import { drawChart } from '../chart/draw';
import { layOut } from '../chart/layout';
import { activeStates } from './machines';
import { isRunning, snapshotOf, type WatchedActor } from './record';

interface ChartProps {
  machine: AnyStateMachine;
  actor: WatchedActor | undefined;
  /** The transitions taken so far, the latest last. */
  walked: string[] | undefined;
}

/** A wide chart shrinks this far to fit, and scrolls from there on. */
const LEAST_SCALE = 0.82;

export function Chart({ machine, actor, walked }: ChartProps) {
  const canvas = useRef<HTMLDivElement>(null);
  const [drawing, setDrawing] = useState<{ __html: string }>();
  const [isWhole, setIsWhole] = useState(false);
  const snapshot = snapshotOf(actor);
  const active = snapshot ? activeStates(machine.root, snapshot.value).slice(1) : [];
  const live = active.map(pathOf).join(' ');
  const total = useMemo(
    () => flatten(describeMachine(machine)).flatMap(({ transitions }) => transitions).length,
    [machine],
  );

  useEffect(() => {
    void layOut(machine).then((layout) => setDrawing({ __html: drawChart(layout) }));
  }, [machine]);

  useEffect(() => {
    const svg = canvas.current?.querySelector('svg');
    svg?.style.setProperty('--least', `${svg.viewBox.baseVal.width * LEAST_SCALE}px`);
  }, [drawing]);

  useEffect(() => {
    for (const state of canvas.current?.querySelectorAll<SVGElement>('[data-state]') ?? []) {
      const path = state.dataset.state;
      state.classList.toggle('live', Boolean(path && live.split(' ').includes(path)));
    }
    const leaf = canvas.current?.querySelector('.leaf.live');
    leaf?.scrollIntoView({ block: 'center', inline: 'center' });
  }, [drawing, live, isWhole]);

  useEffect(() => {
    for (const part of canvas.current?.querySelectorAll<SVGElement>('[data-transitions]') ?? []) {
      const names = part.dataset.transitions?.split('|') ?? [];
      part.classList.toggle(
        'walked',
        names.some((name) => walked?.includes(name)),
      );
      part.classList.toggle('latest', names.includes(walked?.at(-1) ?? ''));
    }
  }, [drawing, walked]);

  return (
    <section className="panel chart-panel" aria-label="Chart">
      <div className="bar">
        <h2>{machine.id}</h2>
        <output className={isRunning(actor) ? 'pill live' : 'pill'} aria-label="State">
          {describeRun(actor)}
        </output>
        {total > 0 && (
          <label className="hint walked-count">
            <progress value={walked?.length ?? 0} max={total} /> {walked?.length ?? 0} of {total}{' '}
            transitions walked
          </label>
        )}
        <button aria-pressed={isWhole} onClick={() => setIsWhole(!isWhole)}>
          Fit
        </button>
      </div>
      <div
        ref={canvas}
        className={isWhole ? 'scroll canvas whole' : 'scroll canvas'}
        tabIndex={0}
        dangerouslySetInnerHTML={drawing}
      />
    </section>
  );
}

function describeRun(actor: WatchedActor | undefined): string {
  if (!actor) return 'not started';
  const state = nameOfState(snapshotOf(actor)?.value);
  if (isRunning(actor)) return state || 'running';
  return state ? `ended in ${state}` : 'ended';
}
