import type { ESTree, Plugin } from 'vite';
import { Visitor } from 'vite';

/** Keys whose values are a machine's own data, and not more of its chart. */
const DATA = ['context', 'input', 'output', 'params'];

/** The ranges of a chart's descriptions, each with the comma that follows it. */
function descriptionsIn(node: ESTree.Node | null | undefined): [number, number][] {
  if (node?.type === 'ArrayExpression') return node.elements.flatMap(descriptionsIn);
  if (node?.type !== 'ObjectExpression') return [];
  return node.properties.flatMap((property, at): [number, number][] => {
    if (property.type !== 'Property') return [];
    const name = property.key.type === 'Identifier' ? property.key.name : '';
    if (name === 'description' || name === 'meta')
      return [[property.start, node.properties[at + 1]?.start ?? node.end - 1]];
    return DATA.includes(name) ? [] : descriptionsIn(property.value);
  });
}

/** Only the inspector and the charts read a machine's descriptions, so no phone fetches them. */
export function withoutDescriptions(): Plugin {
  return {
    name: 'without-descriptions',
    apply: 'build',
    transform: {
      filter: { id: /\.machine\.ts$/ },
      handler(code) {
        const ranges: [number, number][] = [];
        new Visitor({
          CallExpression({ callee, arguments: [chart] }) {
            if (code.slice(callee.start, callee.end).endsWith('createMachine'))
              ranges.push(...descriptionsIn(chart));
          },
        }).visit(this.parse(code));
        return ranges
          .sort(([a], [b]) => b - a)
          .reduce((rest, [start, end]) => rest.slice(0, start) + rest.slice(end), code);
      },
    },
  };
}
