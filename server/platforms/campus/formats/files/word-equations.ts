import { escapeHtml } from '../../../../html/text';
import type { Embed } from '../paper/text';
import { childOf, childrenOf, findAll, valueOf, type Node } from './xml';

/** MathML's element for each of Word's, and the children that it takes in order. */
const STRUCTURES = new Map([
  ['f', ['mfrac', 'num', 'den']],
  ['sSup', ['msup', 'e', 'sup']],
  ['sSub', ['msub', 'e', 'sub']],
  ['sSubSup', ['msubsup', 'e', 'sub', 'sup']],
  ['limLow', ['munder', 'e', 'lim']],
  ['limUpp', ['mover', 'e', 'lim']],
  ['func', ['mrow', 'fName', 'e']],
  ['box', ['mrow', 'e']],
]);
const NOT_DRAWN = /Pr$|^(?:del|bookmark\w+|proofErr)$/;

/** An equation as MathML. A part with no counterpart makes course text say that the formula is lost. */
export function readEquation(equation: Node): Embed {
  return { html: `<math>${convert(equation)}</math>` };
}

function convert(node: Node | undefined): string {
  return `<mrow>${(node?.children ?? []).map(convertPart).join('')}</mrow>`;
}

function convertPart(node: Node): string {
  const part = (name: string) => convert(childOf(node, name));
  const sign = (name: string, usual: string) =>
    `<mo>${escapeHtml(valueOf(childOf(node, `${node.name}Pr`), name) ?? usual)}</mo>`;
  const [tag, ...parts] = STRUCTURES.get(node.name) ?? [];
  if (tag) return `<${tag}>${parts.map(part).join('')}</${tag}>`;
  switch (node.name) {
    case 'r':
      return `<mtext>${escapeHtml(
        findAll(node, 't')
          .map(({ text }) => text)
          .join(''),
      )}</mtext>`;
    case 'ins':
      return convert(node);
    case 'rad':
      return findAll(childOf(node, 'deg') ?? { ...node, children: [] }, 't').length > 0
        ? `<mroot>${part('e')}${part('deg')}</mroot>`
        : `<msqrt>${part('e')}</msqrt>`;
    case 'd':
      return (
        sign('begChr', '(') +
        childrenOf(node, 'e').map(convert).join(sign('sepChr', '|')) +
        sign('endChr', ')')
      );
    case 'nary':
      return `<msubsup>${sign('chr', '∫')}${part('sub')}${part('sup')}</msubsup>${part('e')}`;
    case 'acc':
      return `<mover>${part('e')}${sign('chr', '^')}</mover>`;
    case 'bar':
      return `<mover>${part('e')}<mo>¯</mo></mover>`;
    default:
      return NOT_DRAWN.test(node.name) ? '' : '<merror></merror>';
  }
}
