import Elk from 'elkjs/lib/elk.bundled.js';
import type { ElkExtendedEdge, ElkNode, ElkPoint } from 'elkjs/lib/elk-api';
import type { AnyStateMachine } from 'xstate';
import { describeMachine, flatten, withDelay } from './describe';
import type { ChartState, ChartTransition } from './describe';

/** Charts are set in a monospaced font, so text can be measured without a browser. */
export const TEXT = { size: 12, titleSize: 14, line: 15, titleLine: 28, inset: 10 };
const CHARACTER_WIDTH = 0.61;
const PADDING = 16;

export interface Box extends ElkPoint {
  width: number;
  height: number;
}

/** A line of text, and the transition that it stands for, if any. */
export interface Line {
  text: string;
  guard?: string;
  transition?: string;
}

export interface PlacedState extends Box {
  state: ChartState;
  lines: Line[];
}

export interface PlacedArrow {
  transitions: string[];
  points: ElkPoint[];
  label: Box;
  lines: Line[];
}

export interface Layout {
  width: number;
  height: number;
  states: PlacedState[];
  arrows: PlacedArrow[];
}

const SPACING = {
  'elk.spacing.nodeNode': '22',
  'elk.spacing.edgeNode': '14',
  'elk.spacing.edgeEdge': '10',
  'elk.spacing.edgeLabel': '3',
  'elk.spacing.nodeSelfLoop': '14',
  'elk.layered.spacing.nodeNodeBetweenLayers': '14',
  'elk.layered.spacing.edgeNodeBetweenLayers': '14',
  'elk.layered.nodePlacement.strategy': 'LINEAR_SEGMENTS',
};

export async function layOut(machine: AnyStateMachine): Promise<Layout> {
  const root = describeMachine(machine);
  const states = flatten(root);
  const lineOf = ({ name, trigger, guard }: ChartTransition): Line => ({
    text: withDelay(machine, trigger),
    guard,
    transition: name,
  });
  const linesIn = ({ invokes, transitions }: ChartState): Line[] => [
    ...invokes.map((actor) => ({ text: `runs ${actor}` })),
    ...transitions.filter(({ targets }) => targets.length === 0).map(lineOf),
  ];

  // Transitions between the same two states share an arrow, with a line of its label each.
  const arrows = new Map<string, { source: string; target: string; lines: Line[] }>();
  for (const transition of states.flatMap(({ transitions }) => transitions)) {
    for (const target of transition.targets) {
      const id = `${transition.source}>${target}`;
      const lines = [...(arrows.get(id)?.lines ?? []), ...wrap(lineOf(transition))];
      arrows.set(id, { source: transition.source, target, lines });
    }
  }

  // A chart reads downward in the order of its source, so ELK is given arrows back up reversed.
  const order = states.map(({ path }) => path);
  const goesUp = (source: string, target: string) => order.indexOf(target) < order.indexOf(source);

  const toNode = (state: ChartState): ElkNode => {
    const lines = linesIn(state);
    const title = (state.name.length + 2) * TEXT.titleSize * CHARACTER_WIDTH;
    const width = Math.ceil(Math.max(title, widthOf(lines))) + 2 * TEXT.inset;
    const height = TEXT.titleLine + lines.length * TEXT.line + (lines.length > 0 ? 6 : 2);
    if (state.children.length === 0) return { id: nodeId(state.path), width, height };
    return {
      id: nodeId(state.path),
      children: state.children.map(toNode),
      layoutOptions: {
        ...SPACING,
        'elk.padding': `[top=${height + 6},left=${PADDING},bottom=${PADDING},right=${PADDING}]`,
        'elk.nodeSize.constraints': 'MINIMUM_SIZE',
        // In a nested layout that runs downward, ELK reads this pair the other way round.
        'elk.nodeSize.minimum': `(${height},${width})`,
      },
    };
  };

  const graph = await new Elk().layout<ElkNode>({
    id: 'chart',
    children: [toNode(root)],
    edges: [...arrows].map(([id, { source, target, lines }]) => ({
      id,
      sources: [nodeId(goesUp(source, target) ? target : source)],
      targets: [nodeId(goesUp(source, target) ? source : target)],
      labels: [
        {
          text: id,
          width: widthOf(lines) + 8,
          height: lines.length * TEXT.line + 4,
          layoutOptions: { 'elk.edgeLabels.inline': String(source !== target) },
        },
      ],
    })),
    layoutOptions: {
      ...SPACING,
      'elk.algorithm': 'layered',
      'elk.direction': 'DOWN',
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
      'elk.padding': '[top=1,left=1,bottom=1,right=1]',
    },
  });

  const nodes = new Map(descendants(graph).map((node) => [node.id, node]));
  const edges = new Map(graph.edges?.map((edge) => [edge.id, edge]));
  return {
    ...boxOf(graph),
    states: states.map((state) => ({
      ...boxOf(nodes.get(nodeId(state.path))),
      state,
      lines: linesIn(state),
    })),
    arrows: [...arrows].map(([id, { source, target, lines }]) => ({
      transitions: [...new Set(lines.flatMap(({ transition }) => transition ?? []))],
      points: goesUp(source, target) ? pointsOf(edges.get(id)).reverse() : pointsOf(edges.get(id)),
      label: boxOf(edges.get(id)?.labels?.[0]),
      lines,
    })),
  };
}

const nodeId = (path: string) => `state:${path}`;

/** A guard goes under its event, which keeps a chart narrow. */
function wrap({ text, guard, transition }: Line): Line[] {
  return [{ text, transition }, ...(guard ? [{ text: '', guard, transition }] : [])];
}

function widthOf(lines: Line[]): number {
  const lengths = lines.map(({ text, guard = '' }) => `${text} ${guard}`.trim().length);
  return Math.ceil(Math.max(0, ...lengths) * TEXT.size * CHARACTER_WIDTH);
}

function descendants(node: ElkNode): ElkNode[] {
  return [node, ...(node.children ?? []).flatMap(descendants)];
}

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box> = {}): Box {
  const { round } = Math;
  return { x: round(x), y: round(y), width: round(width), height: round(height) };
}

function pointsOf(edge: ElkExtendedEdge | undefined): ElkPoint[] {
  return (edge?.sections ?? [])
    .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
    .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
}
