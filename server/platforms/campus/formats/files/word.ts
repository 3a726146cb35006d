import { fromSymbolFont } from '../../../../html/styles/symbol-fonts';
import { MAX_PAPER_CHARACTERS } from '../../limits';
import { ContentError } from '../../problems';
import { tidyWords } from '../decode';
import type { Block, Opened, Row } from '../paper/blocks';
import { embedded, join, splitLines, styled, trim, type Embed, type Text } from '../paper/text';
import { openArchive, type Archive } from './archive';
import { readEquation } from './word-equations';
import { createNumbering } from './word-numbering';
import { lookOf, readWordStyles } from './word-styles';
import { childOf, elementsIn, findAll, valueOf, type Node } from './xml';

const EMU_PER_PIXEL = 9525;
const CROPPED =
  'Its picture is shown whole, with what Word crops from it. If that gives the answer away, crop the picture in another program.';
const DRAWN =
  'An arrow, shape or chart that was drawn in Word cannot be shown. Put a screenshot in its place.';

export function openWord(bytes: Uint8Array): Opened {
  const archive = openArchive(bytes);
  return { blocks: blocksIn(archive, archive.findMain('word/document.xml')), files: archive.files };
}

function* blocksIn(archive: Archive, main: string): Generator<Block> {
  const readParagraph = createParagraphReader(archive, archive.linksOf(main));
  let table: Row['table'] = {};
  let [number, gap] = [0, 0];
  for (const node of elementsIn(archive.read(main), 'p', 'tr', 'tblPr', 'tblGrid')) {
    if (node.name === 'tr') {
      const cells = findAll(node, 'tc').map((cell) => {
        const lines = findAll(cell, 'p').map(
          (one) => readParagraph(one, childOf(cell, 'tcPr')).text,
        );
        return trim(join(lines, '\n'));
      });
      number++;
      if (cells.some(({ text }) => text)) yield { number, table, cells };
    } else if (node.name === 'p') {
      const { text, isHeading } = readParagraph(node);
      number++;
      for (const line of splitLines(text).map(trim)) {
        if (line.text) yield { ...line, number, gap, isHeading };
        gap = line.text ? 0 : gap + 1;
      }
    } else {
      table = {};
    }
  }
}

function createParagraphReader(archive: Archive, links: Map<string | undefined, string>) {
  const chainOf = readWordStyles(archive.read(links.get('/styles')));
  const labelFor = createNumbering(archive.read(links.get('/numbering')));
  let length = 0;

  function readParagraph(paragraph: Node, cell?: Node): { text: Text; isHeading: boolean } {
    const own = childOf(paragraph, 'pPr');
    const styles = chainOf(valueOf(own, 'pStyle'));
    const layouts = [own, ...styles.map((style) => childOf(style, 'pPr'))];
    // A paragraph's or cell's shading shows behind its text.
    const inherited = [...styles.map((style) => childOf(style, 'rPr')), ...layouts, cell];
    const parts = findAll(paragraph, 'r', 'oMath', 'pPr', 'del', 'moveFrom').flatMap((node) => {
      if (node.name === 'oMath') return embedded(readEquation(node));
      return node.name === 'r' ? readRun(node, inherited) : [];
    });

    const listed = (name: string) =>
      layouts.map((one) => valueOf(childOf(one, 'numPr'), name)).find(Boolean);
    const mark = childOf(own, 'rPr');
    const label = childOf(mark, 'del')
      ? ''
      : labelFor(listed('numId'), listed('ilvl'), valueOf(own, 'pStyle'));
    // A label is often bold only because the line above it was.
    const { highlight, colour } = lookOf([mark], '');
    const body = join(parts);
    const isShown = label && (body.text.trim() || /\d/.test(label));
    return {
      text: isShown ? join([styled(label, { highlight, colour }), body], ' ') : body,
      isHeading: styles.some((style) =>
        /^(heading \d|title|subtitle)$/i.test(valueOf(style, 'name') ?? ''),
      ),
    };
  }

  function readRun(run: Node, inherited: (Node | undefined)[]): Text[] {
    const own = childOf(run, 'rPr');
    const properties = [
      own,
      ...chainOf(valueOf(own, 'rStyle')).map((style) => childOf(style, 'rPr')),
      ...inherited,
    ];
    return findAll(
      run,
      't',
      'sym',
      'tab',
      'br',
      'cr',
      'noBreakHyphen',
      'drawing',
      'pict',
      'object',
      'rPr',
    ).flatMap((node) => {
      const { isHidden, font = '', ...style } = lookOf(properties, node.text);
      if (isHidden || node.name === 'rPr') return [];
      if (/^(drawing|pict|object)$/.test(node.name)) return readDrawing(node);
      length += node.text.length;
      if (length > MAX_PAPER_CHARACTERS) {
        throw new ContentError(
          `It has over ${MAX_PAPER_CHARACTERS} characters. Split it.`,
          undefined,
          'too_large',
        );
      }
      return styled(wordsOf(node, font), style);
    });
  }

  function readDrawing(drawing: Node): Text[] {
    const pictures = findAll(drawing, 'blipFill', 'imagedata').map((one) =>
      embedded(readPicture(one, drawing)),
    );
    const boxed = findAll(drawing, 'txbxContent').flatMap((box) => findAll(box, 'p'));
    const lines = boxed.flatMap((one) => [{ text: '\n' }, readParagraph(one).text]);
    // A rule is drawn as a flat shape or a line.
    const height = Number(findAll(drawing, 'extent')[0]?.attributes.cy);
    const isRule =
      height < 3 * EMU_PER_PIXEL ||
      findAll(drawing, 'rect').some(({ attributes }) => attributes.hr);
    const hasShape = findAll(drawing, 'wsp').length > findAll(drawing, 'txbxContent').length;
    const isLost = !isRule && (hasShape || pictures.length + lines.length === 0);
    return [
      ...pictures,
      ...(isLost ? [embedded({ html: '', loss: DRAWN })] : []),
      ...lines,
      ...(lines.length > 0 ? [{ text: '\n' }] : []),
    ];
  }

  function readPicture(picture: Node, drawing: Node): Embed {
    const id = childOf(picture, 'blip')?.attributes.embed ?? picture.attributes.id;
    const width = Number(findAll(drawing, 'extent')[0]?.attributes.cx) / EMU_PER_PIXEL;
    // In thousandths of a percent.
    const isCropped = Object.values(childOf(picture, 'srcRect')?.attributes ?? {}).some(
      (edge) => Number(edge) > 2000,
    );
    return { ...archive.picture(links.get(id ?? ''), width), ...(isCropped && { loss: CROPPED }) };
  }

  return readParagraph;
}

function wordsOf({ name, text, attributes }: Node, font: string): string {
  if (name === 'tab') return '\t';
  if (name === 'noBreakHyphen') return '-';
  if (name === 't') return tidyWords(fromSymbolFont(text.replace(/[\r\n]/g, ' '), font));
  if (name !== 'sym') return '\n';
  const sign = String.fromCharCode(Number.parseInt(attributes.char ?? '', 16) || 0xfffd);
  return fromSymbolFont(sign, attributes.font?.toLowerCase() ?? '');
}
