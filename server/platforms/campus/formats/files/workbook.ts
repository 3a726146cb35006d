import { format, getFormatFromId, isDateFormat } from 'numfmt';
import { MAX_COLUMNS, MAX_PAPER_CHARACTERS, MAX_SHEETS } from '../../limits';
import { ContentError } from '../../problems';
import { tidyWords } from '../decode';
import type { Opened, Row } from '../paper/blocks';
import { embedded, join, styled, trim, type Style, type Text } from '../paper/text';
import { openArchive, type Archive } from './archive';
import { fillOf, inkOf } from './colours';
import { childOf, childrenOf, elementsIn, findAll, flagOf, valueOf, type Node } from './xml';

/** Its text is as the sheet shows it, so 0.5 may be "50%". */
export interface Cell extends Text {
  /** The number that it holds, if that is no date. */
  value?: number;
  isDate?: boolean;
}

interface SheetRow extends Row {
  cells: Cell[];
}

interface CellStyle {
  look: Style;
  pattern: string;
}

const EMPTY: Cell = { text: '' };
const MAX_PATTERN_LENGTH = 255;
const MAX_STRINGS = 500_000;
/** The indexes of automatic, black and white, in Excel's old palette and in a theme. */
const PLAIN_COLOURS = /^(?:indexed (?:0|1|8|9|64|65)|theme [01])$/;

export function openWorkbook(bytes: Uint8Array): Opened & { blocks: Iterable<SheetRow> } {
  const archive = openArchive(bytes);
  return { blocks: rowsIn(archive, archive.findMain('xl/workbook.xml')), files: archive.files };
}

function* rowsIn(archive: Archive, main: string): Generator<SheetRow> {
  const links = archive.linksOf(main);
  const sheets: Node[] = [];
  for (const sheet of elementsIn(archive.read(main), 'sheet')) {
    if (sheets.push(sheet) > MAX_SHEETS) throw tooLarge(`${MAX_SHEETS} sheets`);
  }
  const styles = readStyles(archive.read(links.get('/styles') ?? 'xl/styles.xml'));
  const stringAt = createStrings(
    archive.read(links.get('/sharedStrings') ?? 'xl/sharedStrings.xml'),
  );
  let length = 0;

  function readCell(cell: Node): Cell {
    const { t: type, s = '0' } = cell.attributes;
    const { look, pattern } = styles[Number(s)] ?? { look: {}, pattern: 'General' };
    const value = childOf(cell, 'v')?.text ?? '';
    const runs = type === 's' ? stringAt(Number(value)) : runsIn(childOf(cell, 'is'));
    length += runs.reduce((sum, { text }) => sum + text.length, value.length);
    if (length > MAX_PAPER_CHARACTERS) throw tooLarge(`${MAX_PAPER_CHARACTERS} characters`);
    if (type === 's' || runs.length > 0) {
      return trim(
        join(
          runs.map(({ text, font }) =>
            styled(text, font ? { highlight: look.highlight, ...font } : look),
          ),
        ),
      );
    }
    if (type === 'b') return styled(value === '1' ? 'TRUE' : 'FALSE', look);
    if (value === '' || (type && type !== 'n')) return trim(styled(tidyWords(value), look));
    const number = Number(value);
    const shown =
      pattern === 'General'
        ? String(Number(number.toPrecision(15)))
        : format(pattern, number, { throws: false, invalid: value });
    return {
      ...trim(styled(shown, look)),
      ...(isDate(pattern) ? { isDate: true } : { value: number }),
    };
  }

  for (const { attributes } of sheets) {
    const path = links.get(attributes.id ?? '');
    const table = { isSheet: true, name: sheets.length > 1 ? attributes.name : undefined };
    const pictures = picturesOn(archive, path);
    let number = 0;
    for (const row of elementsIn(archive.read(path), 'row')) {
      number = Math.max(number + 1, Number(row.attributes.r) || 0);
      const cells: Cell[] = [];
      const put = (column: number, cell: Cell) => {
        if (column >= MAX_COLUMNS) throw tooLarge(`${MAX_COLUMNS} columns`);
        while (cells.length < column) cells.push(EMPTY);
        cells[column] = cell;
      };
      let column = -1;
      for (const node of childrenOf(row, 'c')) {
        column = columnOf(node.attributes.r) ?? column + 1;
        const cell = node.children.length > 0 ? readCell(node) : EMPTY;
        if (cell.text) put(column, cell);
      }
      for (const [at, picture] of pictures.get(number) ?? [])
        put(at, trim(join([cells[at] ?? EMPTY, picture], '\n')));
      if (cells.length > 0) yield { number, table, cells };
    }
  }
}

/** The pictures that float over a sheet, by the row and column of their top corner. */
function picturesOn(archive: Archive, sheet: string | undefined) {
  const pictures = new Map<number, [number, Text][]>();
  const drawing = sheet && archive.linksOf(sheet).get('/drawing');
  if (!drawing) return pictures;
  const links = archive.linksOf(drawing);
  for (const anchor of elementsIn(archive.read(drawing), 'oneCellAnchor', 'twoCellAnchor')) {
    const [row = 0, column = 0] = ['row', 'col'].map(
      (name) => Math.abs(Number.parseInt(childOf(childOf(anchor, 'from'), name)?.text ?? '')) || 0,
    );
    const inRow = pictures.get(row + 1) ?? [];
    for (const { attributes } of findAll(anchor, 'blip').slice(0, MAX_COLUMNS - inRow.length)) {
      inRow.push([column, embedded(archive.picture(links.get(attributes.embed ?? '')))]);
    }
    pictures.set(row + 1, inRow);
  }
  return pictures;
}

/** Shared strings are read only as far as a cell asks. */
function createStrings(part: Uint8Array) {
  const unread = elementsIn(part, 'si');
  const strings: ReturnType<typeof runsIn>[] = [];
  return (index: number) => {
    if (index >= MAX_STRINGS) throw tooLarge(`${MAX_STRINGS} cells`);
    while (strings.length <= index) {
      const next = unread.next();
      if (next.done) break;
      strings.push(runsIn(next.value));
    }
    return strings[index] ?? [];
  };
}

function runsIn(string: Node | undefined): { text: string; font?: Style }[] {
  return (string?.children ?? []).flatMap((node) => {
    const text = node.name === 'r' ? childOf(node, 't')?.text : node.name === 't' && node.text;
    const font = childOf(node, 'rPr');
    // Excel writes a control character as _x000D_.
    const words =
      text &&
      text.replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
        String.fromCharCode(Number.parseInt(code, 16)),
      );
    return words ? { text: tidyWords(words), font: font && lookOf(font) } : [];
  });
}

function readStyles(part: Uint8Array): CellStyle[] {
  const lists = new Map<string, Node[]>();
  for (const { name, children } of elementsIn(part, 'numFmts', 'fonts', 'fills', 'cellXfs'))
    lists.set(name, children);
  const patterns = new Map(
    lists
      .get('numFmts')
      ?.map(({ attributes }) => [
        attributes.numFmtId,
        attributes.formatCode?.slice(0, MAX_PATTERN_LENGTH),
      ]),
  );
  return (lists.get('cellXfs') ?? []).map(({ attributes: { fontId, fillId, numFmtId = '0' } }) => {
    const fill = childOf(lists.get('fills')?.[Number(fillId)], 'patternFill');
    const highlight =
      fill?.attributes.patternType === 'solid'
        ? colourOf(childOf(fill, 'fgColor'), fillOf)
        : undefined;
    return {
      look: { ...lookOf(lists.get('fonts')?.[Number(fontId)]), highlight },
      pattern: (patterns.get(numFmtId) ?? getFormatFromId(Number(numFmtId))).replace(
        /^(?:general|@|)$/i,
        'General',
      ),
    };
  });
}

function lookOf(font: Node | undefined): Style {
  const align = valueOf(font, 'vertAlign');
  return {
    bold: flagOf(font, 'b'),
    italic: flagOf(font, 'i'),
    underline: flagOf(font, 'u'),
    script: align === 'superscript' ? 'sup' : align === 'subscript' ? 'sub' : undefined,
    colour: colourOf(childOf(font, 'color'), inkOf),
  };
}

/** A colour from the theme is only named, which is enough to tell it from others. */
function colourOf(colour: Node | undefined, read: typeof inkOf): string | undefined {
  const { rgb, theme, indexed } = colour?.attributes ?? {};
  const name = theme ? `theme ${theme}` : indexed && `indexed ${indexed}`;
  return name && !PLAIN_COLOURS.test(name) ? name : read(rgb);
}

function isDate(pattern: string): boolean {
  return pattern !== 'General' && isDateFormat(pattern);
}

function columnOf(address: string | undefined): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(address ?? '')?.[0];
  return letters === undefined
    ? undefined
    : Buffer.from(letters).reduce((sum, code) => sum * 26 + code - 64, 0) - 1;
}

function tooLarge(limit: string): ContentError {
  return new ContentError(
    `It is too large: the limit is ${limit}. Copy what is needed to a new workbook.`,
    undefined,
    'too_large',
  );
}
