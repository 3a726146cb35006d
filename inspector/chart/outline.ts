import type { AnyStateMachine } from 'xstate';
import { describeMachine, flatten, isInside, withDelay } from './describe';
import type { ChartState, ChartTransition } from './describe';
import { prose, widthOf, type Line } from './text';

/** How much of a machine a chart shows. */
export interface Detail {
  /** The paths of the compound states whose insides are hidden. */
  folded?: string[];
  isDescribed?: boolean;
}

export interface ShownState {
  state: ChartState;
  lines: Line[];
  canFold: boolean;
  /** Its children, unless it is folded. */
  inner: ShownState[];
}

export interface Arrow {
  id: string;
  source: string;
  target: string;
  lines: Line[];
}

/** The widths, in pixels, at which a description wraps. */
const WRAP = { leaf: 190, group: 400, guard: 170 };

/** The boxes, arrows and words of a chart, before they have places. */
export function outline(
  machine: AnyStateMachine,
  { folded = [], isDescribed = true }: Detail = {},
) {
  const described = describeMachine(machine);
  const everyState = flatten(described);
  const describe = (sentence: string, width: number) => (isDescribed ? prose(sentence, width) : []);

  // States come outermost first, so a fold inside a fold counts for nothing.
  const folds = everyState.map(({ path }) => path).filter((path) => folded.includes(path));
  const shownAs = (path: string) => folds.find((fold) => isInside(path, fold)) ?? path;

  function eventOf({ name, trigger, guard }: ChartTransition): Line {
    const text = withDelay(machine, trigger);
    return { kind: 'event', text, guard, transition: name, standsApart: true };
  }

  function meaningOf({ guard, conditions }: ChartTransition, width: number): Line[] {
    // Under `[not x]` or `[x and y]`, a bare sentence would be taken for the whole condition.
    const isCombined = /^\[not | (and|or) /.test(guard);
    return conditions
      .filter(({ description }) => description)
      .flatMap(({ name, description }) =>
        describe(isCombined ? `${name}: ${description}` : description, width),
      )
      .map((line) => ({ ...line, kind: 'meaning' }));
  }

  function show(state: ChartState): ShownState {
    const isFolded = folds.includes(state.path);
    const inner = isFolded ? [] : state.children.map(show);
    const staysPut = ({ targets }: ChartTransition) =>
      targets.every((target) => isFolded && isInside(target, state.path));
    const handled = state.transitions.filter(staysPut);
    const least = inner.length > 0 ? WRAP.group : WRAP.leaf;
    const width = Math.max(least, widthOf(handled.map(eventOf)));
    const lines = [
      ...describe(state.description, width),
      ...(isFolded ? [note(`${flatten(state).length - 1} states inside`)] : []),
      ...state.invokes.map((actor) => note(`runs ${actor}`)),
      ...handled.flatMap((transition) => [eventOf(transition), ...meaningOf(transition, width)]),
    ];
    return { state, lines, inner, canFold: state.path !== '' && state.children.length > 0 };
  }

  /** A guard goes under its event, which keeps a chart narrow. */
  function labelOf(transition: ChartTransition): Line[] {
    const { guard, ...event } = eventOf(transition);
    const fold = shownAs(transition.source);
    const origin = transition.source.slice(fold.length + 1);
    return [
      event,
      ...(origin ? [note(`from ${origin}`)] : []),
      ...(guard ? [{ ...event, text: '', guard, standsApart: false }] : []),
      ...meaningOf(transition, WRAP.guard),
    ];
  }

  // Transitions between the same two boxes share an arrow, and each has its part of the label.
  const arrows = new Map<string, Arrow>();
  for (const transition of everyState.flatMap(({ transitions }) => transitions)) {
    const source = shownAs(transition.source);
    for (const path of transition.targets) {
      const target = shownAs(path);
      const isHidden = source === target && (source !== transition.source || target !== path);
      if (isHidden) continue;
      const id = `${source}>${target}`;
      const lines = [...(arrows.get(id)?.lines ?? []), ...labelOf(transition)];
      arrows.set(id, { id, source, target, lines });
    }
  }

  const root = show(described);
  return { root, states: withInner(root), arrows: [...arrows.values()] };
}

const note = (text: string): Line => ({ kind: 'note', text });

function withInner(shown: ShownState): ShownState[] {
  return [shown, ...shown.inner.flatMap(withInner)];
}
