import Elk from 'elkjs/lib/elk.bundled.js';
import type { ElkExtendedEdge, ElkNode, ElkPoint } from 'elkjs/lib/elk-api';
import type { AnyStateMachine } from 'xstate';
import { outline, type Arrow, type Detail, type ShownState } from './outline';
import { heightOf, TEXT, widthOf, widthOfName } from './text';

const PADDING = 16;

export interface Box extends ElkPoint {
  width: number;
  height: number;
}

export interface PlacedState extends Box, ShownState {}

export interface PlacedArrow extends Arrow {
  points: ElkPoint[];
  label: Box;
}

export interface Layout {
  id: string;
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

export async function layOut(machine: AnyStateMachine, detail?: Detail): Promise<Layout> {
  const { root, states, arrows } = outline(machine, detail);

  // A chart reads downward in the order of its source, so ELK is given arrows back up reversed.
  const order = states.map(({ state }) => state.path);
  const goesUp = (source: string, target: string) => order.indexOf(target) < order.indexOf(source);

  const toNode = ({ state, lines, inner, canFold }: ShownState): ElkNode => {
    const title = widthOfName(state) + (canFold ? TEXT.foldButton : 0);
    const width = Math.max(title, widthOf(lines)) + 2 * TEXT.inset;
    const height = TEXT.titleLine + heightOf(lines) + (lines.length > 0 ? 6 : 2);
    if (inner.length === 0) return { id: nodeId(state.path), width, height };
    return {
      id: nodeId(state.path),
      children: inner.map(toNode),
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
    edges: arrows.map(({ id, source, target, lines }) => ({
      id,
      sources: [nodeId(goesUp(source, target) ? target : source)],
      targets: [nodeId(goesUp(source, target) ? source : target)],
      labels: [
        {
          text: id,
          width: widthOf(lines) + 8,
          height: heightOf(lines) + 4,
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
    id: machine.id,
    ...boxOf(graph),
    states: states.map((shown) => ({ ...shown, ...boxOf(nodes.get(nodeId(shown.state.path))) })),
    arrows: arrows.map((arrow) => {
      const edge = edges.get(arrow.id);
      const points = pointsOf(edge);
      return {
        ...arrow,
        points: goesUp(arrow.source, arrow.target) ? points.reverse() : points,
        label: boxOf(edge?.labels?.[0]),
      };
    }),
  };
}

const nodeId = (path: string) => `state:${path}`;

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
