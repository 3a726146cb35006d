import { Parser } from 'htmlparser2';
import { ContentError } from '../../problems';

/** Names have no prefix, since each program chooses its own. */
export interface Node {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: Node[];
  text: string;
}

const CHUNK_BYTES = 64 * 1024;
const MAX_DEPTH = 100;
const MAX_NODES = 200_000;

/** The outermost elements with these names, one at a time, so that no whole part is in memory as a tree. */
export function* elementsIn(bytes: Uint8Array, ...names: string[]): Generator<Node> {
  const finished: Node[] = [];
  const open: Node[] = [];
  let [depth, count] = [0, 0];
  const parser = new Parser(
    {
      onopentag(tag, given) {
        if (++depth > MAX_DEPTH || count > MAX_NODES) {
          const message =
            'One of its paragraphs or rows is too large to read. Copy the text to a new file.';
          throw new ContentError(message, undefined, 'too_large');
        }
        const name = localName(tag);
        if (open.length === 0 && !names.includes(name)) return;
        const attributes = Object.fromEntries(
          Object.entries(given).map(([key, value]) => [localName(key), value]),
        );
        const node = { name, attributes, children: [], text: '' };
        open.at(-1)?.children.push(node);
        count = open.push(node) === 1 ? 0 : count + 1;
      },
      ontext(text) {
        const node = open.at(-1);
        if (node) node.text += text;
      },
      onclosetag() {
        depth--;
        const node = open.pop();
        if (node && open.length === 0) finished.push(node);
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8');
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    parser.write(decoder.decode(bytes.subarray(at, at + CHUNK_BYTES), { stream: true }));
    yield* finished.splice(0);
  }
}

export function childOf(parent: Node | undefined, name: string): Node | undefined {
  return parent?.children.find((child) => child.name === name);
}

export function childrenOf(parent: Node | undefined, name: string): Node[] {
  return parent?.children.filter((child) => child.name === name) ?? [];
}

/** Office writes most settings as a child with a `val`. */
export function valueOf(parent: Node | undefined, name: string): string | undefined {
  return childOf(parent, name)?.attributes.val;
}

/** Undefined where the parent does not say. */
export function flagOf(parent: Node | undefined, name: string): boolean | undefined {
  const child = childOf(parent, name);
  return child && !/^(0|false|off|none)$/.test(child.attributes.val ?? '');
}

/** The outermost elements with these names below a node. */
export function findAll(parent: Node, ...names: string[]): Node[] {
  return parent.children.flatMap((child) => {
    // The same again, for programs that do not know the newer form.
    if (child.name === 'Fallback') return [];
    return names.includes(child.name) ? child : findAll(child, ...names);
  });
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
