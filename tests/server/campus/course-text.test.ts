import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { htmlToText } from '../../../server/html/text';
import { loadContent } from '../../../server/platforms/campus/content/load-content';
import { previewOf } from '../../../server/services/study/snapshot';
import { startCampus, writeFolder } from '../../support/server/campus';
import { labelsOf, sit, stopClock } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { studyOf } from '../study/studying';

const text = (html) => `<text><![CDATA[${html}]]></text>`;

/** A quiz of one untitled question, whose id therefore comes from its stem. */
function quizWith(stem, choice = 'Right', format = 'html', files = '') {
  return `<quiz><question type="multichoice">
    <questiontext format="${format}">${text(stem)}${files}</questiontext>
    <shuffleanswers>0</shuffleanswers>
    <answer fraction="100">${text(choice)}</answer><answer fraction="0">${text('Wrong')}</answer>
  </question></quiz>`;
}

const refIn = (html) => /data-course-file="([^"]+)"/.exec(html)?.[1];

/** Markup, its format, how it reads, and the ids that version 0.1.0 gave it as a stem and a choice. */
const TEXTS = [
  [
    '<!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]--><p>Bile<o:p></o:p></p>',
    'html',
    'Bile',
    '4e7b02e84cc0abe60a92b978 9090c73cf854e1670652789a',
  ],
  [
    '<![if !supportLists]>a. <![endif]>Bile<span hidden>secret</span>',
    'html',
    'a. Bile',
    'f6b0777e5209fae1301c3138 e57a3ad20e1c45e92ee33bd0',
  ],
  [
    '<math>\n<mfrac><mn>1</mn>\n<mn>4</mn></mfrac></math>',
    'moodle_auto_format',
    '1/4',
    '327c25b0f35b3c8a04e80670 dc26383a5efecf80feee7255',
  ],
  [
    '10<span\nstyle="vertical-align:super" contenteditable>9</span>',
    'moodle_auto_format',
    '10⁹',
    'bbb94cf454b412836edbd732 ddc685134a7d0cce6c384b44',
  ],
  [
    'See <svg><circle r="5"/></svg>',
    'html',
    'See',
    '54db5f18ba541bae7e1bd4cb b21a5248dfcead9cc3216fab',
  ],
  [
    'Hear <audio controls><source src="a.mp3">a.mp3</audio>',
    'html',
    'Hear',
    '0af74bc0d4dd32fcca7bbf3d 8f32bfd965582a6a58b43bde',
  ],
  [
    'Read [this](n.pdf)',
    'markdown',
    'Read this',
    'fd8df2489d0e391b952c5bbb dbf0670a787cb0d500cc3a21',
  ],
  ['\\(a_1 +\nb_1\\)', 'markdown', 'a₁ + b₁', '1bfd3c77ded1c40f995498f5 fbfecc6c08bd29352444048c'],
];

test.each(TEXTS)('%j as %s reads "%s", and keeps its ids', async (html, format, words, ids) => {
  const files = { 'A/q.xml': quizWith(html, html, format), 'A/a.mp3': 'lub', 'A/n.pdf': 'notes' };
  const { signIn, problems } = await startCampus({ files });
  const question = (await sit(await signIn('student'), 'A~q.xml')).question(1);
  expect(problems).toEqual([]);
  expect(previewOf(question.text)).toBe(words);
  expect(htmlToText(labelsOf(question)[0])).toBe(question.text);
  expect(JSON.stringify(question)).not.toMatch(/secret|a\.mp3/);
  expect(`${question._id} ${question.choices[question.choiceLayout[0]]._id}`).toBe(ids);
});

test('check names what is lost as a problem, and what stays on another site as a note', () => {
  const { problems, notes } = loadContent(
    writeFolder({
      'A/a.txt': 'Is \\(\\nonsense\\) so?\nA. Yes\nB. No\nANSWER: A',
      'A/b.gift': 'Fine {T}\n\n<img src="https://pictures.example/x.jpg"> {T}',
      'A/c.yaml': 'type: page\ntext: "[Keys](b.gift)"',
    }),
  );
  const about = (file, line, words) => ({ file, line, message: expect.stringContaining(words) });
  expect(problems).toEqual([about('A/a.txt', 1, 'TeX'), about('A/c.yaml', null, 'A link')]);
  expect(notes).toEqual([about('A/b.gift', 3, 'another site')]);
});

describe('a recording', () => {
  async function listen() {
    const wait = stopClock();
    const file = `<file name="stenosis.mp3">${btoa('lub-dub')}</file>`;
    const stem = '<audio src="@@PLUGINFILE@@/stenosis.mp3"></audio> $$x^2$$';
    const files = { 'A/q.xml': quizWith(stem, 'Right', 'html', file) };
    const site = await startCampus({ files, users: ['student', 'other'] });
    const student = await site.signIn('student');
    const sitting = await sit(student, 'A~q.xml');
    const ref = refIn(sitting.question(1).displayText);
    const pathFor = async (client) =>
      expectOk(await client.post('files/address', { ref })).address.replace('/api/', '');
    const path = await pathFor(student);
    const play = (range?, at = path) => site.as().get(at, range && { range });
    return { ...site, student, sitting, wait, path, pathFor, play };
  }

  test('is served whole or in parts, without its name', async () => {
    const { play } = await listen();
    const partFor = async (range) => {
      const { status, response } = await play(range);
      return [status, response.headers['content-range'], response.body];
    };
    expect(await partFor(undefined)).toEqual([200, undefined, 'lub-dub']);
    expect(await partFor('bytes=0-2')).toEqual([206, 'bytes 0-2/7', 'lub']);
    expect(await partFor('bytes=4-99')).toEqual([206, 'bytes 4-6/7', 'dub']);
    expect(await partFor('bytes=-2')).toEqual([206, 'bytes 5-6/7', 'ub']);
    expect((await play('bytes=7-')).body.code).toBe('invalid_request');
    expect((await play()).response.headers).toMatchObject({
      'accept-ranges': 'bytes',
      'content-type': 'audio/mpeg',
      'content-disposition': 'attachment; filename="audio.mp3"',
    });
  });

  test('has an address that opens nothing else, for nobody else, and not for long', async () => {
    const { as, signIn, student, wait, path, pathFor, play } = await listen();
    const asTicket = as(path.split('ticket=')[1]);
    for (const other of ['categories', 'inbox'])
      expect((await asTicket.get(other)).status).toBe(401);
    expect((await play(undefined, await pathFor(await signIn('other')))).status).toBe(404);

    wait(15 * 60_000);
    expect((await play()).status).toBe(401);
    const renewed = await pathFor(student);
    expect((await play(undefined, renewed)).status).toBe(200);
    expectOk(await student.post('users/revoke'));
    expect((await play(undefined, renewed)).status).toBe(401);
  });

  test("goes into Anki, beside TeX in Anki's delimiters", async () => {
    const { student, sitting } = await listen();
    await sitting.finish(['Wrong']);
    await studyOf(student).importAll();
    const files = unzipSync((await student.get('study/anki')).response.rawPayload);
    const [name] = Object.values(JSON.parse(strFromU8(files.media)));
    expect([name, strFromU8(files[0])]).toEqual([
      expect.stringMatching(/^rounds-\w+\.mp3$/),
      'lub-dub',
    ]);
    expect(strFromU8(files['collection.anki2'])).toContain(`[sound:${name}]  \\[x^2\\]`);
  });
});

test("a page's links open resources on their own terms, and what it plays is not listed", async () => {
  const links = '[a](Notes.pdf) [b](Later.pdf) [c](Bank.txt) <audio src="stenosis.mp3"></audio>';
  const { signIn, as } = await startCampus({
    files: {
      'A/p.yaml': `type: page\nid: p\ntext: '${links}'`,
      'A/Notes.pdf': 'notes',
      'A/Later.pdf': 'secret',
      'A/Later.yaml': 'available: false',
      'A/Bank.txt':
        '**1. Which?**\n- A) x\n- B) y\n**Answer: B**\n\n**2. And?**\n- A) x\n- B) y\n**Answer: A**',
      'A/stenosis.mp3': 'lub',
    },
  });
  const student = await signIn('student');
  const { displayContent } = expectOk(await student.get('pages/p'));
  const opened = [];
  for (const [, ref] of displayContent.matchAll(/data-course-file="([^"]+)"/g)) {
    const { address } = expectOk(await student.post('files/address', { ref }));
    const { body, response } = await as().get(address.replace('/api/', ''));
    opened.push(body?.code ?? response.body);
  }
  expect(opened).toEqual(['notes', 'activity_unavailable', 'not_found', 'lub']);
  expect((await student.get('sections?course=A')).response.body).not.toContain('stenosis');
});
