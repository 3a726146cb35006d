import { linesIn, withoutDirectionMarks } from '../decode';
import type { Block, Row } from '../paper/blocks';
import { join, styled, trim, type Text } from '../paper/text';

const HEADING = /^#{1,6} +/;
const TABLE_RULE = /^\|? ?:?-+:? ?(?:\| ?:?-+:? ?)+\|?$|^\| ?:?-+:? ?\|$/;
/** Chat programs write bold so. A lone star may be a key's mark, or part of "HLA-B*57". */
const BOLD = /(?<![\p{L}\d*])\*\*(?=[^\s*])([^*]{1,2000}(?:\*[^*]{1,2000})?)(?<=\S)\*\*(?![\d*])/u;

/** The lines of a text. Headings and tables may be written as in Markdown, and `readWords` reads the rest. */
export function* blocksIn(file: string, readWords?: (text: string) => Text): Generator<Block> {
  const read = readWords ?? readBold;
  let gap = 0;
  let held: { number: number; gap: number; source: string } | undefined;
  let table: Row['table'] | undefined;

  const toParagraph = ({ source, ...place }: NonNullable<typeof held>): Block => ({
    ...place,
    ...trim(read(source.replace(HEADING, ''))),
    isHeading: HEADING.test(source),
    source: readWords ? undefined : source,
  });
  const toRow = (number: number, source: string, of: Row['table']): Row => {
    const cells = source.replace(/^\||\|$/g, '').split(/(?<!\\)\|/, 1000);
    return { number, table: of, cells: cells.map((cell) => trim(read(cell.trim()))), source };
  };

  for (const [number, raw] of linesIn(file)) {
    const source = withoutDirectionMarks(raw).trim();
    if (
      held &&
      /^[^\d|]{0,40}\|/.test(held.source) &&
      source.length < 2000 &&
      TABLE_RULE.test(source.replace(/ +/g, ' '))
    ) {
      table = {};
      yield {
        ...toRow(held.number, held.source, table),
        gap: held.gap,
        source: `${held.source}\n${source}`,
      };
      held = undefined;
      continue;
    }
    if (held) yield toParagraph(held);
    if (!source.includes('|')) table = undefined;
    if (table) yield toRow(number, source, table);
    held = source && !table ? { number, gap, source } : undefined;
    gap = source ? 0 : gap + 1;
  }
  if (held) yield toParagraph(held);
}

function readBold(text: string): Text {
  if (!text.includes('**') || text.length > 10_000) return { text };
  return join(
    text
      .split(BOLD)
      .map((part, at) => (at % 2 === 1 ? styled(part, { bold: true }) : { text: part })),
  );
}
