import { Parser } from 'htmlparser2';
import { escapeHtml } from '../../../../html/text';
import { unlessRefused } from '../../problems';
import { toHtml } from '../markup';
import type { Block } from '../paper/blocks';
import { embedded, join, styled, type Style, type Text } from '../paper/text';
import { blocksIn } from './plain-text';

const STYLES = new Map<string, Style>([
  ['b', { bold: true }],
  ['strong', { bold: true }],
  ['i', { italic: true }],
  ['em', { italic: true }],
  ['u', { underline: true }],
  ['del', { strike: true }],
  ['sub', { script: 'sub' }],
  ['sup', { script: 'sup' }],
  ['mark', { highlight: 'yellow' }],
]);
const SIGNS = /[<&[*_~`\\]/g;
/** The time that Markdown takes grows with the square of the signs in a line. */
const MAX_SIGNS = 100;
const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n(?:[ -].*\n){0,20}){1,30}---$/m;
const COMMENT = /<!--(?:(?!<!--)[^]){0,10000}?-->/g;

export function* markdownBlocksIn(file: string): Generator<Block> {
  const blank = (text: string) => text.replace(/.+/g, '');
  const title = (matter: string) =>
    `# ${/^title: *["']?(.*?)["']?$/m.exec(matter)?.[1] ?? ''}${blank(matter)}`;
  const body = file.search(FRONT_MATTER) === 0 ? file.replace(FRONT_MATTER, title) : file;
  for (const block of blocksIn(body.replace(COMMENT, blank), readWords)) {
    if ('cells' in block || !/^(#|>|```\w*)?$/.test(block.text)) yield block;
  }
}

function readWords(source: string): Text {
  const signs = source.match(SIGNS)?.length ?? 0;
  const marked = source
    .replace(/(?<!\S)==(\S[^=]{0,500})==/g, '<mark>$1</mark>')
    .replace(/\\$/, '');
  const isPlain =
    (signs === 0 && marked === source) || signs > MAX_SIGNS || /^[-*_ ]+$/.test(source);
  const html = isPlain ? null : unlessRefused(() => toHtml(marked, 'markdown', 'phrase'));
  if (html === null) return { text: source };

  const parts: Text[] = [];
  const open: Style[] = [];
  const parser = new Parser({
    onopentag(name, { src = '', alt = '' }) {
      open.push({ ...open.at(-1), ...STYLES.get(name) });
      if (name === 'br') parts.push({ text: ' ' });
      if (name === 'img')
        parts.push(embedded({ html: `<img src="${escapeHtml(src)}" alt="${escapeHtml(alt)}">` }));
    },
    ontext: (text) => parts.push(styled(text, open.at(-1) ?? {})),
    onclosetag(name) {
      open.pop();
      // <summary>Answer</summary> is the label of what it folds away.
      if (name === 'summary' && !parts.at(-1)?.text.endsWith(':')) parts.push({ text: ': ' });
    },
  });
  parser.end(html);
  return join(parts);
}
