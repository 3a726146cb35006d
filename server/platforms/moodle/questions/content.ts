import { HTMLElement, parse, type Node } from 'node-html-parser';
import { FILE_ATTRIBUTE, PICTURE_ATTRIBUTE } from '#contract/constants';
import { digest } from '../../../security/digest';
import { withEmoticonNames, withoutFilterLinks } from '../site/filters';
import { WRITTEN_SOURCE } from '../site/html';

/** Markup that can be all that tells two choices apart. */
const MEANINGFUL = new Set(['SUB', 'SUP', 'B', 'STRONG', 'I', 'EM', 'U', 'S', 'DEL']);
const WORD_BREAKS = new Set(['P', 'DIV', 'BR', 'LI', 'TR', 'TD', 'TH']);
/** A question's files are served under the attempt and the slot, which say nothing about them. */
const PLACE_IN_ATTEMPT = /(\/\d+\/(?:question|qtype_\w+)\/\w+)\/\d+\/\d+\//;
/** Carried along for the sake of showing the text. */
const UNCOUNTED = new RegExp(`<style\\b[^>]*>.*?</style>| ${FILE_ATTRIBUTE}="[^"]*"`, 'gs');

/**
 * What some HTML says and shows, the same in every attempt however Moodle wraps it. Ids are made
 * from this and are stored, so for the same HTML from Moodle it may never change.
 */
export function essenceOf(html: string): string {
  const essence = /[<&]/.test(html)
    ? essenceOfNode(parse(withEmoticonNames(html).replace(UNCOUNTED, '')))
    : html;
  return essence.replace(/\s+/g, ' ').trim();
}

function essenceOfNode(node: Node): string {
  if (!(node instanceof HTMLElement)) return node.text;
  const inside = node.childNodes.map(essenceOfNode).join('');
  const source =
    node.getAttribute(WRITTEN_SOURCE) ??
    node.getAttribute(PICTURE_ATTRIBUTE) ??
    node.getAttribute('src');
  if (source) return `[${digest(source.replace(PLACE_IN_ATTEMPT, '$1/'))}]${inside}`;
  if (MEANINGFUL.has(node.tagName) && inside.trim()) return `<${node.tagName}>${inside}</>`;
  return WORD_BREAKS.has(node.tagName) ? ` ${inside} ` : inside;
}

/** Moodle has no ids for choices, so content names them. Twins are told apart by their order. */
export function withContentIds<Item extends { displayLabel: string }>(items: Item[]) {
  const counts = new Map<string, number>();
  return items.map((item) => {
    const essence = essenceOf(item.displayLabel);
    const twins = counts.get(essence) ?? 0;
    counts.set(essence, twins + 1);
    const displayLabel = withoutFilterLinks(item.displayLabel);
    return { ...item, displayLabel, _id: digest(essence, String(twins)) };
  });
}
