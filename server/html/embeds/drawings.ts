import { html } from 'parse5';
import { escapeHtml } from '../escape';
import { sayLost } from '../notes';
import { toPixels } from '../styles/declarations';
import {
  attributeOf,
  childrenOf,
  createElement,
  elementsIn,
  isElement,
  isText,
  setAttribute,
  textIn,
  type Child,
  type Element,
} from '../tree';

/** What runs, or is never drawn. */
const LEFT_OUT = /^(script|set|metadata|desc|title)$/;
const SHAPE = /^(path|rect|circle|ellipse|line|polyline|polygon|text|image|use)$/;
/** XML refuses a whole picture over one odd name, or one control character. */
const XML_NAME = /^[a-z][\w-]*$/i;
const CONTROL = /[^\P{Cc}\t\n\r]/gu;

/** An inline drawing as a picture, in which a browser runs nothing and fetches nothing. */
export function toPicture(svg: Element): Child[] {
  const inside = elementsIn(svg);
  const ids = new Set(inside.map((element) => `#${attributeOf(element, 'id') ?? ''}`));
  const isSelfContained = inside.every((element) => {
    const address = attributeOf(element, 'href');
    if (element.tagName === 'foreignObject') return hasFallback(element);
    return element.tagName === 'a' || !address || ids.has(address) || isInlinePicture(address);
  });
  if (!isSelfContained) return sayLost('lost-drawing');
  if (!inside.some(({ tagName }) => SHAPE.test(tagName))) return [];

  const title = childrenOf(svg).find(({ tagName }) => tagName === 'title');
  const alt = attributeOf(svg, 'aria-label') ?? (title ? textIn(title).trim() : '');
  giveSize(svg);
  setAttribute(svg, 'xmlns', html.NS.SVG);
  const src = `data:image/svg+xml;base64,${Buffer.from(toXml(svg)).toString('base64')}`;
  return [createElement('img', { src, alt })];
}

export const isInlinePicture = (address: string) => /^data:image\/[\w+.-]+[;,]/i.test(address);

/** Diagram editors put plain `<text>` beside the HTML of each label. */
function hasFallback({ parentNode }: Element): boolean {
  return parentNode?.nodeName === 'switch' && childrenOf(parentNode).length > 1;
}

/** A picture with no size of its own would shrink to nothing in a box that fits its content. */
function giveSize(svg: Element): void {
  const [, , width, height] = (attributeOf(svg, 'viewBox') ?? '').trim().split(/[\s,]+/);
  const isFixed = (name: string) => {
    const length = attributeOf(svg, name) ?? '';
    return toPixels(length) > 0 && !length.endsWith('%');
  };
  if (!width || !height || isFixed('width') || isFixed('height')) return;
  setAttribute(svg, 'width', width);
  setAttribute(svg, 'height', height);
}

function toXml(node: Child): string {
  const escape = (text: string) => escapeHtml(text.replace(CONTROL, ''));
  if (isText(node)) return escape(node.value);
  if (!isElement(node) || node.namespaceURI !== html.NS.SVG) return '';
  const { tagName, attrs, childNodes } = node;
  if (!XML_NAME.test(tagName) || LEFT_OUT.test(tagName) || tagName === 'foreignObject') return '';
  const tag = tagName === 'a' ? 'g' : tagName;
  const kept = attrs.filter(
    ({ name, prefix }) =>
      XML_NAME.test(name) &&
      !/^(on|data-)/i.test(name) &&
      (name === 'href' ? tagName !== 'a' : !prefix),
  );
  const attributes = [...new Map(kept.map(({ name, value }) => [name, value]))]
    .map(([name, value]) => ` ${name}="${escape(value)}"`)
    .join('');
  return `<${tag}${attributes}>${childNodes.map(toXml).join('')}</${tag}>`;
}
