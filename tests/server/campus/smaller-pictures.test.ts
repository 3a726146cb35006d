import sharp from 'sharp';
import { expect, test } from 'vitest';
import { beginAttempt, startMoodle } from '../../support/moodle/portal';
import { vignette } from '../../support/moodle/questions';
import { startCampus } from '../../support/server/campus';
import { expectOk } from '../../support/server/test-server';
import { makeSlides } from '../../support/slides';

const [slide, another] = await makeSlides(2, 1000, 600);
const pathIn = (html) => `files?ref=${encodeURIComponent(/data-file="([^"]+)"/.exec(html)[1])}`;

async function fetchPicture(student, path) {
  const { headers, rawPayload: bytes } = (await student.get(path)).response;
  return { bytes, type: headers['content-type'], whole: headers['x-rounds-whole-size'] };
}

async function show(pictures) {
  const quiz = Object.keys(pictures).map((name) => `[html]${name}<img src\\="${name}"> {T}`);
  const files = { ...pictures, 'q.gift': quiz.join('\n\n') };
  const site = await startCampus({ files, users: ['student', 'other'] });
  const student = await site.signIn('student');
  const { data } = expectOk(await student.post('attempts/start', { quiz: 'q.gift' }));
  return { ...site, student, paths: data.map(({ question }) => pathIn(question.displayText)) };
}

test('a picture comes as WebP at about the width asked for, and otherwise whole', async () => {
  const turned = await sharp(slide)
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 95 })
    .toBuffer();
  const { student, signIn, paths } = await show({ 'a.jpg': slide, 'b.jpg': turned });
  async function sizesAt(path, width) {
    const { bytes, type, whole } = await fetchPicture(student, `${path}&width=${width}`);
    const shown = await sharp(bytes).metadata();
    return [type, `${shown.width}x${shown.height}`, whole];
  }
  expect(await sizesAt(paths[0], 390)).toEqual(['image/webp', '400x240', '1000x600']);
  expect(await sizesAt(paths[0], 780)).toEqual(['image/webp', '800x480', '1000x600']);
  // A phone's photo lies on its side, and a browser turns it.
  expect(await sizesAt(paths[1], 400)).toEqual(['image/webp', '400x667', '600x1000']);
  expect(await sizesAt(paths[1], 9000)).toEqual(['image/webp', '600x1000', '600x1000']);

  const { bytes, type, whole } = await fetchPicture(student, paths[0]);
  expect([bytes.equals(slide), type, whole]).toEqual([true, 'image/jpeg', undefined]);
  for (const width of ['0', '1.5', 'wide', '10001'])
    expect((await student.get(`${paths[0]}&width=${width}`)).status).toBe(400);
  expect((await (await signIn('other')).get(`${paths[0]}&width=390`)).status).toBe(404);
});

test('what would lose by shrinking, or cannot be shrunk, comes whole', async () => {
  const png = await sharp(slide).png().toBuffer();
  const frames = Buffer.from('\0\0\0\x08acTL\0\0\0\x02\0\0\0\0\xf3\x8d\x93\x70', 'latin1');
  const drawing = Buffer.from(
    `<svg width="900" height="900">${'<circle r="9"/>'.repeat(3000)}</svg>`,
  );
  const pictures = {
    'small.png': await sharp(slide).resize(40).png().toBuffer(),
    'drawing.svg': drawing,
    'misnamed.png': Buffer.concat([drawing, Buffer.from(' ')]),
    'cut.jpg': slide.subarray(0, slide.length / 2),
    'moving.png': Buffer.concat([png.subarray(0, 33), frames, png.subarray(33)]),
    'moving.webp': await sharp([slide, another], { join: { animated: true } })
      .webp({ effort: 0 })
      .toBuffer(),
  };
  const { student, paths } = await show(pictures);
  for (const [at, [name, sent]] of Object.entries(pictures).entries()) {
    for (const turn of ['first', 'again']) {
      const { bytes, whole } = await fetchPicture(student, `${paths[at]}&width=400`);
      expect([bytes.equals(sent), whole], `${name}, ${turn}`).toEqual([true, undefined]);
    }
  }
});

test.each([true, false])(
  'on Moodle, a copy follows its picture (with an ETag: %s)',
  async (isTagged) => {
    const { student, moodle } = await startMoodle({ quiz: { questions: [vignette] } });
    const { displayText } = (await beginAttempt(student)).attempt.data[0].question;
    const path = `${pathIn(displayText)}&width=400`;
    function serve(bytes, hash) {
      const headers = {
        'content-type': 'image/jpeg',
        ...(isTagged && { etag: `"${hash.repeat(40)}"` }),
      };
      moodle.intercept = ({ response }) => response.writeHead(200, headers).end(bytes);
      return fetchPicture(student, path);
    }
    const first = await serve(slide, 'a');
    expect([first.type, first.whole]).toEqual(['image/webp', '1000x600']);
    expect((await serve(slide, 'a')).bytes.equals(first.bytes)).toBe(true);
    expect((await serve(another, 'b')).bytes.equals(first.bytes)).toBe(false);

    moodle.intercept = ({ response }) => response.writeHead(404).end();
    expect((await student.get(path)).status).toBe(404);
  },
);
