import { FILE_ATTRIBUTE, GAP_ATTRIBUTE, NOTE_ATTRIBUTE } from '#contract/constants';

/** Highlights are whole words, so that Arabic letters stay joined and no formula is cut. */
export interface Word {
  /** Its letters, and which use of them it is. It survives an edit elsewhere in the stem. */
  key: string;
  /** Several where the word changes style, as CO₂ does. */
  pieces: HTMLElement[];
  /** What stands between it and the next word of its line. */
  spaces: HTMLElement[];
}

/** Even of letters that take two units each, a key stays within the API's limit. */
const KEY_LETTERS = 25;
const FORMULA = String.raw`\\\(.*?\\\)|\\\[.*?\\\]|\$\$.*?\$\$`;
const IS_FORMULA = new RegExp(`^(?:${FORMULA})$`, 's');
const TOKEN = new RegExp(String.raw`${FORMULA}|\s+|(?:(?!${FORMULA})\S)+`, 'gs');
const TYPESET = '.katex-display, .katex';
const INLINE = 'a, abbr, b, bdi, code, del, em, i, ins, mark, s, small, span, strong, sub, sup, u';
/** Controls, pictures and Rounds' own words, which other code draws and redraws. */
const NOT_TEXT = `[${GAP_ATTRIBUTE}], [${NOTE_ATTRIBUTE}], [${FILE_ATTRIBUTE}], [role=button]`;

const known = new WeakMap<HTMLElement, Word[]>();

/** Gives each word of a stem elements of its own. A formula is one word, typeset yet or not. */
export function wordsOf(stem: HTMLElement): Word[] {
  const found = known.get(stem);
  if (found?.[0]?.pieces[0]?.isConnected) return found;

  const words: (Word & { text: string })[] = [];
  let last: (typeof words)[number] | undefined;

  function wrap(content: string | Element): HTMLElement {
    const span = document.createElement('span');
    span.append(content);
    return span;
  }

  function add(piece: HTMLElement, text: string): HTMLElement {
    const goesOn = last?.spaces.length === 0 && last.text !== '$' && text !== '$';
    if (!last || !goesOn) words.push((last = { key: '', text: '', pieces: [], spaces: [] }));
    last.text += text;
    last.pieces.push(piece);
    piece.dataset.word = String(words.length - 1);
    return piece;
  }

  function toNode(token: string): Node | string {
    if (IS_FORMULA.test(token)) return add(wrap(token), '$');
    if (/[^\s\p{Cf}]/u.test(token)) return add(wrap(token), token.replace(/[^\p{L}\p{N}]/gu, ''));
    if (!last || !/\s/.test(token)) return token;
    const space = wrap(token);
    last.spaces.push(space);
    return space;
  }

  function walk(parent: Element): void {
    for (const node of [...parent.childNodes]) {
      if (node instanceof Text) node.replaceWith(...(node.data.match(TOKEN) ?? []).map(toNode));
      if (!(node instanceof Element)) continue;
      if (node.matches(TYPESET)) {
        const piece = add(wrap(''), '$');
        node.replaceWith(piece);
        piece.append(node);
        continue;
      }
      const isText = !node.matches(NOT_TEXT);
      const isBreak = !isText || !node.matches(INLINE);
      if (isBreak) last = undefined;
      if (isText) walk(node);
      if (isBreak) last = undefined;
    }
  }
  walk(stem);

  const uses = new Map<string, number>();
  for (const word of words) {
    const letters = Array.from(word.text.toLowerCase()).slice(0, KEY_LETTERS).join('');
    const use = (uses.get(letters) ?? 0) + 1;
    uses.set(letters, use);
    word.key = `${letters} ${use}`;
  }
  known.set(stem, words);
  return words;
}

/** With `isOn`, each word is a toggle button. Otherwise a highlighted one is a plain mark. */
export function paint(words: Word[], keys: ReadonlySet<string>, isOn: boolean): void {
  for (const [index, { key, pieces, spaces }] of words.entries()) {
    const isLit = keys.has(key);
    const joinsNext = isLit && keys.has(words[index + 1]?.key ?? '');
    for (const space of spaces) space.toggleAttribute('data-lit', joinsNext);
    for (const [at, piece] of pieces.entries()) {
      const isButton = isOn && at === 0;
      piece.toggleAttribute('data-lit', isLit);
      set(piece, 'role', isButton ? 'button' : isLit && !isOn && 'mark');
      set(piece, 'aria-label', isButton && pieces.map(textOf).join(''));
      set(piece, 'aria-pressed', isButton && String(isLit));
      set(piece, 'tabindex', isButton && (piece.getAttribute('tabindex') ?? '-1'));
    }
  }
}

/** A typeset formula holds its text three times. */
const textOf = (piece: Element) => (piece.querySelector('.katex-html') ?? piece).textContent;

function set(element: Element, name: string, value: string | false): void {
  if (value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** The words that the browser's selection touches. It is read before `wordsOf` can disturb it. */
export function selectedWords(stem: HTMLElement): Word[] {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return [];
  const range = selection.getRangeAt(0);
  if (!range.intersectsNode(stem)) return [];

  function lengthUpTo(node: Node, offset: number): number {
    const before = document.createRange();
    before.selectNodeContents(stem);
    if (before.comparePoint(node, offset) <= 0) before.setEnd(node, offset);
    return before.toString().length;
  }
  const start = lengthUpTo(range.startContainer, range.startOffset);
  const end = lengthUpTo(range.endContainer, range.endOffset);
  selection.removeAllRanges();
  return wordsOf(stem).filter(({ pieces }) =>
    pieces.some((piece) => {
      const at = lengthUpTo(piece, 0);
      return at < end && at + piece.textContent.length > start;
    }),
  );
}
