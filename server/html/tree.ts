import { defaultTreeAdapter as adapter, html, type DefaultTreeAdapterTypes as Tree } from 'parse5';

/** Helpers for parse5's tree, which is the one that a browser would build. */

export type Element = Tree.Element;
export type Text = Tree.TextNode;
export type Child = Tree.ChildNode;
export type Parent = Tree.ParentNode;

const BLOCK =
  /^(p|div|h\d|ul|ol|li|dl|dt|dd|hr|blockquote|pre|figure|figcaption|details|summary|table|caption|thead|tbody|tfoot|tr|td|th|center|section|article|aside|header|footer|main|nav|address|fieldset|legend)$/;

export const isElement = (node: Tree.Node): node is Element => 'tagName' in node;
export const isText = (node: Tree.Node): node is Text => node.nodeName === '#text';
export const isBlock = (element: Element) => BLOCK.test(element.tagName);
export const childrenOf = (parent: Parent) => parent.childNodes.filter(isElement);

export function parentOf({ parentNode }: Child): Element | undefined {
  return parentNode && isElement(parentNode) ? parentNode : undefined;
}

/** Everything below a node, in order. */
export function elementsIn(parent: Parent, found: Element[] = []): Element[] {
  for (const child of parent.childNodes) {
    if (!isElement(child)) continue;
    found.push(child);
    elementsIn(child, found);
  }
  return found;
}

export function textIn(node: Tree.Node): string {
  if (isText(node)) return node.value;
  return 'childNodes' in node ? node.childNodes.map(textIn).join('') : '';
}

export function attributeOf(element: Element, name: string): string | undefined {
  return element.attrs.find((attribute) => attribute.name === name)?.value;
}

/** Without a value, removes it. */
export function setAttribute(element: Element, name: string, value?: string): void {
  element.attrs = element.attrs.filter((attribute) => attribute.name !== name);
  if (value !== undefined) element.attrs.push({ name, value });
}

export function classesOf(element: Element): string[] {
  return attributeOf(element, 'class')?.split(/\s+/) ?? [];
}

export function createText(value: string): Text {
  return { nodeName: '#text', value, parentNode: null };
}

export function createElement(
  tag: string,
  attributes: Record<string, string> = {},
  children: Child[] = [],
): Element {
  const attrs = Object.entries(attributes).map(([name, value]) => ({ name, value }));
  const element = adapter.createElement(tag, html.NS.HTML, attrs);
  setChildren(element, children);
  return element;
}

export function setChildren(parent: Parent, children: Child[]): void {
  parent.childNodes = children;
  for (const child of children) child.parentNode = parent;
}

/**
 * Swaps each node below `parent` for what `change` gives, outermost first. Where it gives nothing,
 * the node stays and its own children are visited.
 */
export function rewrite(parent: Parent, change: (node: Child) => Child[] | undefined): void {
  const children = parent.childNodes.flatMap((node) => {
    const changed = change(node);
    if (!changed && isElement(node)) rewrite(node, change);
    return changed ?? node;
  });
  setChildren(parent, children);
}
