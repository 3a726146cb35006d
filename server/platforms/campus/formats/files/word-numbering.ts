import { childOf, childrenOf, elementsIn, valueOf, type Node } from './xml';

const MAX_LISTS = 20_000;
const LEVELS = 9;
const ROMAN = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

interface Level {
  format: string;
  pattern: string;
  start: number;
  style?: string;
}

interface List {
  /** Lists that share a definition count on from each other, unless one says where to start. */
  definition: string;
  levels: Map<number, Level>;
  restarts: Map<number, number>;
}

/** Word stores no numbers or letters, only which list a paragraph is in. This counts as Word does. */
export function createNumbering(part: Uint8Array) {
  const definitions = new Map<string, Map<number, Level>>();
  const linked = new Map<string, string>();
  const lists = new Map<string | undefined, List>();
  for (const node of elementsIn(part, 'abstractNum', 'num')) {
    if (definitions.size + lists.size > MAX_LISTS) break;
    if (node.name === 'abstractNum') {
      const id = node.attributes.abstractNumId ?? '';
      const [defines, uses] = ['styleLink', 'numStyleLink'].map((name) => valueOf(node, name));
      definitions.set(id, levelsIn([node]));
      if (defines) linked.set(`style ${defines}`, id);
      if (uses) linked.set(id, `style ${uses}`);
      continue;
    }
    const overrides = childrenOf(node, 'lvlOverride');
    const own = valueOf(node, 'abstractNumId') ?? '';
    const restarts = overrides.flatMap((one) => {
      const start = valueOf(one, 'startOverride');
      return start ? [[Number(one.attributes.ilvl), Number(start)] as const] : [];
    });
    const definition = linked.get(linked.get(own) ?? '') ?? own;
    lists.set(node.attributes.numId ?? '', {
      definition,
      levels: levelsIn(overrides),
      restarts: new Map(restarts),
    });
  }

  const counters = new Map<string, (number | undefined)[]>();

  /** The next label of a list. A paragraph that is numbered by its style may give no level. */
  return function labelFor(
    id: string | undefined,
    given: string | undefined,
    style: string | undefined,
  ): string {
    const list = lists.get(id);
    if (!list) return '';
    const defined = definitions.get(list.definition);
    const levelAt = (depth: number) => list.levels.get(depth) ?? defined?.get(depth);
    const styled = [...(defined ?? [])].find(([, level]) => style && level.style === style)?.[0];
    const depth = Number(given ?? styled ?? 0);
    const level = levelAt(depth);
    if (!level) return '';

    const counts = counters.get(list.definition) ?? [];
    const count = list.restarts.get(depth) ?? (counts[depth] ?? level.start - 1) + 1;
    list.restarts.delete(depth);
    counts.length = depth;
    counts.push(count);
    counters.set(list.definition, counts);

    if (level.format === 'bullet') return level.pattern.trim() && '•';
    // "1.2" and "1.b" repeat the number above, which is no part of a choice's label.
    const pattern = level.pattern.replace(/^%\d(?:\W?%\d)+/, `%${depth + 1}`);
    const label = pattern.replace(/%(\d)/g, (_, digit: string) => {
      const named = levelAt(Number(digit) - 1);
      return write(counts[Number(digit) - 1] ?? named?.start ?? 1, named?.format);
    });
    return /^[\p{L}\d]{1,4}$/u.test(label) ? `${label})` : label;
  };
}

function levelsIn(parents: Node[]): Map<number, Level> {
  const levels = new Map<number, Level>();
  for (const level of parents.flatMap((parent) => childrenOf(parent, 'lvl'))) {
    const depth = Number(level.attributes.ilvl);
    if (!Number.isInteger(depth) || depth < 0 || depth >= LEVELS) continue;
    const fallback = childOf(childOf(level, 'AlternateContent'), 'Fallback');
    levels.set(depth, {
      format: valueOf(level, 'numFmt') ?? valueOf(fallback, 'numFmt') ?? 'decimal',
      pattern: valueOf(level, 'lvlText')?.slice(0, 40) ?? '',
      start: Number(valueOf(level, 'start') ?? 1),
      style: valueOf(level, 'pStyle'),
    });
  }
  return levels;
}

function write(count: number, format = 'decimal'): string {
  const latin = 'abcdefghijklmnopqrstuvwxyz'.charAt(count - 1);
  const roman = count > 0 && count < 40 ? 'x'.repeat(count / 10) + (ROMAN[count % 10] ?? '') : '';
  // Either Arabic order is written as أ ب ج د, which is how a key names a choice.
  const arabic = 'أبجدهوزح'.charAt(count - 1);
  const forms: Partial<Record<string, string>> = {
    lowerLetter: latin,
    upperLetter: latin.toUpperCase(),
    lowerRoman: roman,
    upperRoman: roman.toUpperCase(),
    arabicAbjad: arabic,
    arabicAlpha: arabic,
  };
  const written = Object.hasOwn(forms, format) ? forms[format] : '';
  return format === 'none' ? '' : written?.length ? written : String(count);
}
