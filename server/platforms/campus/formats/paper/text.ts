import { escapeHtml } from '../../../../html/text';

export interface Style {
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  strike?: boolean;
  script?: 'sub' | 'sup';
  /** As `#rrggbb`, or as its file names it. Left out for black. */
  colour?: string;
  /** The same, left out for white. */
  highlight?: string;
  embed?: Embed;
}

/** A picture, formula or table, which stands in its text as one `EMBEDDED` character. */
export interface Embed {
  html: string;
  /** What cannot be shown of it, as a sentence for its author. */
  loss?: string;
  /** The same, where its question cannot be asked without it. */
  fault?: string;
}

export const EMBEDDED = '\ufffc';

/** Layout is read from the words alone, so styles are kept beside them, one for each character. */
export interface Text {
  text: string;
  styles?: Style[];
}

export const PLAIN: Style = {};

export function styled(text: string, style: Style): Text {
  return { text, styles: new Array<Style>(text.length).fill(style) };
}

export function embedded(embed: Embed): Text {
  return styled(EMBEDDED, { embed });
}

export function slice({ text, styles }: Text, start: number, end?: number): Text {
  return { text: text.slice(start, end), styles: styles?.slice(start, end) };
}

export function trim(whole: Text): Text {
  const { text } = whole;
  return slice(whole, text.length - text.trimStart().length, text.trimEnd().length);
}

/** The end of a text, where `rest` is what a pattern left of its words. */
export function ending(whole: Text, rest: string): Text {
  return slice(whole, whole.text.length - rest.length);
}

export function join(parts: Text[], separator = ''): Text {
  const text = parts.map((part) => part.text).join(separator);
  if (!parts.some(({ styles }) => styles)) return { text };
  const styles: Style[] = [];
  for (const [index, part] of parts.entries()) {
    const start = index > 0 ? -separator.length : 0;
    for (let at = start; at < part.text.length; at++) styles.push(part.styles?.[at] ?? PLAIN);
  }
  return { text, styles };
}

export function splitLines(whole: Text): Text[] {
  let from = 0;
  return whole.text.split('\n').map(({ length }) => {
    from += length + 1;
    return slice(whole, from - length - 1, from - 1);
  });
}

/** The value that a style has through nearly all of a text's letters and digits. */
export function styleThrough<Name extends keyof Style>({ text, styles }: Text, name: Name) {
  if (!styles) return undefined;
  const values = [...text.matchAll(/[\p{L}\p{N}]/gu)].map(({ index }) => styles[index]?.[name]);
  const middle = values[Math.floor(values.length / 2)];
  const share = values.filter((value) => value === middle).length / values.length;
  return middle && share >= 0.8 ? middle : undefined;
}

export function isOnlyEmbedded({ text }: Text): boolean {
  return /^[\ufffc\s]+$/.test(text);
}

export function embedsIn({ styles = [] }: Text): Embed[] {
  return styles.flatMap(({ embed }) => embed ?? []);
}

const TAGS = { bold: 'b', italic: 'i', underline: 'u', strike: 's' } as const;

/** Unsanitised HTML, less the styles in `without`. */
export function render(
  { text, styles }: Text,
  without: (keyof Style)[] = [],
  draw = ({ html }: Embed) => html,
): string {
  const runs: { tags: [string, string]; html: string }[] = [];
  for (let [from, to] = [0, 0]; from < text.length; from = to) {
    const style = styles?.[from] ?? PLAIN;
    while (to < text.length && (styles?.[to] ?? PLAIN) === style) to++;
    const html = style.embed ? draw(style.embed) : escapeHtml(text.slice(from, to));
    const tags = tagsOf(style, without);
    // Word cuts a word into runs as it is edited, which must not show in its HTML or its id.
    const last = runs.at(-1);
    if (last?.tags[0] === tags[0]) last.html += html;
    else runs.push({ tags, html });
  }
  return runs
    .map(({ tags, html }) => tags[0] + html + tags[1])
    .join('')
    .replaceAll('\n', '<br>');
}

function tagsOf(style: Style, without: (keyof Style)[]): [string, string] {
  const isKept = (name: string) => !without.includes(name as keyof Style);
  const names = Object.entries(TAGS).flatMap(([name, tag]) =>
    style[name as keyof typeof TAGS] && isKept(name) ? tag : [],
  );
  const tags = [...names, style.script, style.highlight && isKept('highlight') && 'mark'];
  const colour = isKept('colour') && /^#[\da-f]{6}$/.exec(style.colour ?? '')?.[0];
  return tags.reduce<[string, string]>(
    ([open, close], tag) => (tag ? [`${open}<${tag}>`, `</${tag}>${close}`] : [open, close]),
    colour ? [`<span style="color:${colour}">`, '</span>'] : ['', ''],
  );
}
