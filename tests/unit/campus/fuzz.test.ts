import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readClassList } from '../../../server/platforms/campus/class-list/class-list';
import { createPictureLibrary } from '../../../server/platforms/campus/content/pictures';
import { decodeText } from '../../../server/platforms/campus/formats/decode';
import { textPaper } from '../../../server/platforms/campus/formats/formats';
import { gift } from '../../../server/platforms/campus/formats/gift/gift';
import { moodleXml } from '../../../server/platforms/campus/formats/moodle-xml/moodle-xml';
import { identify } from '../../../server/platforms/campus/questions/identify';
import { drawChoices } from '../../../server/platforms/campus/questions/question';
import { reviewAnswer } from '../../../server/platforms/campus/questions/review';

const PIECES = [
  ...'<>&"\'{}=~#:;,%\\/\n\t\0“ن',
  ...['\n\n', 'A. ', 'B) ', 'ANSWER: ', '[[9]]', '&#x110000;', '<![CDATA[', ']]>', '<!--', '\\('],
  ...['<question>', '</question>', '<__proto__/>', '<file>', '<img src=', '<svg>', '[markdown]'],
  ...['{1:SA:', '{:MR:', '%-9%', '<infinite/>', '9999999', '-', '\ufdd01\ufdd0'],
];

function readAs(format) {
  return (bytes) => {
    const library = createPictureLibrary(() => undefined);
    const text = decodeText(bytes);
    format.recognises(text);
    library.noteMentions('q', text);
    const { questions, problems } = format.read(text, (html, files) =>
      library.link('q', html, files),
    );
    // Whatever loads can be drawn, and earns full marks for its own key.
    for (const question of identify('q', questions)) {
      const { key } = reviewAnswer(question, null);
      drawChoices(question, true);
      if (key?.placed ?? key?.ordered) expect(reviewAnswer(question, key).verdict).toBe('correct');
    }
    return { found: questions, problems };
  };
}

async function readList(bytes) {
  const { students, problems } = await readClassList('list', bytes);
  return { found: students, problems };
}

const readers = [
  ['GIFT', readAs(gift), 'content/year-3/community-medicine/epidemiology/screening.gift'],
  ['Aiken', readAs(textPaper), 'tests/fixtures/campus/medical.aiken.txt'],
  ['Moodle XML', readAs(moodleXml), 'tests/fixtures/campus/every-type.xml'],
  [
    'Moodle XML with gaps and pictures',
    readAs(moodleXml),
    'tests/fixtures/campus/parts-and-pictures.xml',
  ],
  ['class list', readList, 'tests/fixtures/campus/class-list.csv'],
];

test.each(readers)(
  'a mangled %s file gives results or problems on real lines',
  async (_, read, path) => {
    const sample = readFileSync(path, 'utf8');
    const edit = fc.tuple(fc.nat(sample.length), fc.nat(12), fc.constantFrom('', ...PIECES));
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 6 }), async (edits) => {
        const text = edits.reduce(
          (all, [at, cut, piece]) => all.slice(0, at) + piece + all.slice(at + cut),
          sample,
        );
        const { found, problems } = await read(Buffer.from(text));
        expect(found.length + problems.length).toBeGreaterThan(0);
        for (const { line } of problems)
          expect(line ?? 1).toBeLessThanOrEqual(text.split('\n').length);
      }),
      { seed: 8, numRuns: 200 },
    );
  },
);

test.each(readers)('random bytes never crash the %s reader', async (_, read) => {
  await fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 200 }), async (bytes) => {
      for (const { message } of (await read(Buffer.from(bytes))).problems)
        expect(message).toMatch(/\.$/);
    }),
    { seed: 8, numRuns: 100 },
  );
});

// Searched again from each repeat, any one of these would take minutes, so nothing needs timing.
const RUNS = [' ', '\\(', '\\[', '<a', '<!--', '<question ', '](<a ', '=“', '"', '{ ', '::'];

test.each(readers)('the %s reader gets through long runs of its own signs', async (_, read) => {
  for (const run of RUNS) {
    const text = `<quiz><question type="essay">${run.repeat(400_000 / run.length)}{`;
    expect((await read(Buffer.from(text))).problems, run).not.toEqual([]);
  }
});

test('a cloze gets through long runs of its own signs', () => {
  for (const run of ['{1:SA:', '{1:', '\\}', '~', '#', '%1', '{ ', ' ', '&amp;#']) {
    const text = `<![CDATA[{1:MC:${run.repeat(90_000 / run.length)}}]]>`;
    const xml = `<quiz><question type="cloze"><questiontext>${text}</questiontext></question></quiz>`;
    expect(readAs(moodleXml)(Buffer.from(xml)).problems, run).toMatchObject([
      { message: expect.stringContaining('In gap 1') },
    ]);
  }
});

test.each([
  ['['.repeat(90_000), 'signs such as'],
  ['a\n'.repeat(40_000), '3000 lines'],
  ['<b>'.repeat(300), '200 deep'],
])('text that would be slow to draw is refused (%#)', (text, cause) => {
  expect(readAs(gift)(Buffer.from(`[markdown]${text} {T}`)).problems).toMatchObject([
    { message: expect.stringContaining(cause) },
  ]);
});
