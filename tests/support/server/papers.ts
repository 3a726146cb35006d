import { strToU8, zipSync } from 'fflate';

/** A question's stem, its choices, all that a student sees of it, and what earns its marks. */
export function summarise({ stemHtml, generalFeedbackHtml, body }) {
  const options = body.options ?? [];
  const choices = body.type === 'truefalse' ? [] : options.map(({ html }) => html);
  const keys = (body.accepted ?? options)
    .filter(({ credit }) => credit > 0)
    .map(({ html, pattern }) => html ?? pattern);
  const shown = [stemHtml, ...choices].join('\n');
  return { stem: stemHtml, choices, keys, feedback: generalFeedbackHtml, shown };
}

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);
const level = (depth, format, text) =>
  `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
const link = (id, type, target) => `<Relationship Id="${id}" Type="x/${type}" Target="${target}"/>`;

/** The pieces of a Word document's body. */
export const word = {
  run: (text, look = '') => `<w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r>`,
  /** `depth` 0 is numbered by Word, 1 is lettered and 2 has Arabic letters. */
  line(content, depth?: number) {
    const list = `<w:pPr><w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="1"/></w:numPr></w:pPr>`;
    const runs = content.startsWith('<') ? content : word.run(content);
    return `<w:p>${depth === undefined ? '' : list}${runs}</w:p>`;
  },
  table: (...rows) =>
    `<w:tbl><w:tblPr/>${rows
      .map(
        (cells) =>
          `<w:tr>${cells
            .map(
              (cell) =>
                `<w:tc>${cell
                  .split('\n')
                  .map((one) => word.line(one))
                  .join('')}</w:tc>`,
            )
            .join('')}</w:tr>`,
      )
      .join('')}</w:tbl>`,
  picture: (id = 'pixel') =>
    `<w:r><w:drawing><wp:docPr descr="The answer"/><pic:blipFill><a:blip r:embed="${id}"/></pic:blipFill></w:drawing></w:r>`,
};

export function toDocx(...body: string[]) {
  const levels = [
    level(0, 'decimal', '%1.'),
    level(1, 'lowerLetter', '%2)'),
    level(2, 'arabicAbjad', '%3-'),
  ];
  return Buffer.from(
    zipSync({
      'word/document.xml': strToU8(`<w:document><w:body>${body.join('')}</w:body></w:document>`),
      'word/numbering.xml': strToU8(
        `<w:numbering><w:abstractNum w:abstractNumId="0">${levels.join('')}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
      ),
      'word/_rels/document.xml.rels': strToU8(
        link('list', 'numbering', 'numbering.xml') + link('pixel', 'image', 'media/answer.png'),
      ),
      'word/media/answer.png': PIXEL,
    }),
  );
}
