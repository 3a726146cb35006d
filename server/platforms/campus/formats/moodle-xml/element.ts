import { XMLParser } from 'fast-xml-parser';
import { ContentError } from '../../problems';
import { straightenTags, tidyText } from '../decode';

export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

/** The parser's form of a node: its name mapped to its content, beside its attributes. */
type ParsedNode = Record<string, unknown> & { ':@'?: Record<string, string>; '#text'?: string };

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  ignorePiTags: true,
  cdataPropName: '#cdata',
  trimValues: false,
  // Otherwise the choice "007" becomes 7, and "1.50" becomes 1.5.
  parseTagValue: false,
  processEntities: false,
  // Taken whole, since reading megabytes of base64 a character at a time is slow.
  stopNodes: ['..file'],
});

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
const MAX_CODE_POINT = 0x10ffff;

export function parseElement(xml: string): Element {
  try {
    const [root = {}] = parser.parse(straightenTags(xml)) as ParsedNode[];
    return toElement(root);
  } catch {
    throw new ContentError('Its XML cannot be read. Look for a missing quotation mark in a tag.');
  }
}

function toElement({ ':@': attributes = {}, ...node }: ParsedNode): Element {
  const [name = '', content = []] = Object.entries(node as Record<string, ParsedNode[]>)[0] ?? [];
  const isText = (child: ParsedNode) => '#text' in child || '#cdata' in child;
  return {
    name: name.toLowerCase(),
    attributes: Object.fromEntries(
      Object.entries(attributes).map(([key, value]) => [key.toLowerCase(), decode(value).trim()]),
    ),
    children: content.filter((child) => !isText(child)).map(toElement),
    text: content.map(textIn).join('').trim(),
  };
}

function textIn(node: ParsedNode): string {
  const [cdata] = (node['#cdata'] ?? []) as ParsedNode[];
  return cdata?.['#text'] ?? decode(node['#text'] ?? '');
}

/** Only XML's own entities. Any other, such as `&nbsp;`, is left for the browser. */
function decode(text: string): string {
  if (!text.includes('&')) return text;
  const decoded = text.replace(
    /&(#\d+|#x[\da-f]+|lt|gt|amp|quot|apos);/gi,
    (found, name: string) => {
      if (!name.startsWith('#')) return ENTITIES[name] ?? found;
      const code = Number(`0${name.slice(1)}`);
      return code > 0 && code <= MAX_CODE_POINT ? String.fromCodePoint(code) : found;
    },
  );
  return tidyText(decoded);
}

export function childrenOf(parent: Element | undefined, name: string): Element[] {
  return parent?.children.filter((child) => child.name === name) ?? [];
}

export function childOf(parent: Element | undefined, name: string): Element | undefined {
  return childrenOf(parent, name)[0];
}

/** Moodle wraps most values in `<text>`, and files made by hand often don't. */
export function textOf(element: Element | undefined): string {
  return (childOf(element, 'text') ?? element)?.text ?? '';
}

/** Undefined if the question does not say. */
export function flagOf(parent: Element, name: string): boolean | undefined {
  const value = textOf(childOf(parent, name));
  if (value === '') return undefined;
  if (/^(1|true|yes|0|false|no)$/i.test(value)) return /^[1ty]/i.test(value);
  throw new ContentError(`Its <${name}> must be true or false.`);
}
