import { describe, expect, test } from 'vitest';
import { PIECE_BYTES } from '#contract/essay-rules';
import { essayOf, fileOf, LEVEL, sitEssays } from '../../support/moodle/essay-sitting';
import { emptyDraft, essayWith, newDraft } from '../../support/moodle/essays';
import { startMoodle, stopClock } from '../../support/moodle/portal';
import { expectOk } from '../../support/server/test-server';

const UPLOAD = '/webservice/upload.php';
const PROCESS = 'mod_quiz_process_attempt';
const TAKES_FILES = { attachments: '2', maxbytes: '400000', filetypeslist: ['image', '.pdf'] };
const photo = fileOf('الضفيرة.jpg', 'A photo');
const notes = fileOf('notes.pdf', 'ab'.repeat(PIECE_BYTES + 5));

async function sit(settings, { quiz = {}, question = {}, ...site } = {}) {
  const questions = [{ ...essayWith(settings), ...question }];
  const portal = await startMoodle({ quiz: { questions, ...quiz }, ...site });
  const sitting = await sitEssays(portal.student);
  const [attempt] = portal.moodle.attempts;
  const [slot] = attempt.slots;

  /** Saves as Moodle's own page would. */
  function saveInMoodle(fields) {
    const data = Object.entries({ ':sequencecheck': slot.steps.length, ...fields }).map(
      ([name, value]) => ({ name: `q${attempt.uniqueid}:1_${name}`, value }),
    );
    portal.moodle.functions[PROCESS](attempt.user, { attemptid: attempt.id, data });
  }
  return {
    ...portal,
    ...sitting,
    slot,
    saveInMoodle,
    held: () => slot.steps.at(-1),
    heldFiles: () => Object.keys(slot.steps.at(-1).attachments ?? {}),
    uploads: () => portal.moodle.calls.filter((name) => name === UPLOAD).length,
    pieces: () => portal.store.selectFrom('moodle_upload_pieces').select('start').execute(),
  };
}

describe('text', () => {
  test('formatting and pictures from Moodle come back to it after an edit', async () => {
    const { student, entry, save, saveInMoodle, held } = await sit({
      responseformat: 'editorfilepicker',
    });
    const rest =
      '<table border="1"><tbody><tr><td style="color: #ba372a">C<sub>5</sub></td></tr></tbody></table>' +
      '<p><img alt="Roots" src="@@PLUGINFILE@@/a%20(1).png" /><img src="https://atlas.example/b.png" /></p>';
    saveInMoodle({
      answer: `<p>Five</p>${rest}`,
      'answer:itemid': newDraft({ 'a (1).png': 'Dots' }),
    });

    const { html } = (await entry(1)).composed;
    expect(html).not.toMatch(/ src=/);
    const ref = encodeURIComponent(/data-file="(.*?)"/.exec(html)[1]);
    expect((await student.get(`files?ref=${ref}`)).response.body).toBe('Dots');
    const { revision } = expectOk(await save(1, html.replace('Five', '<b>Five</b> roots')));
    expect(held()).toMatchObject({
      answer: `<p><b>Five</b> roots</p>${rest}`,
      pictures: { 'a (1).png': 'Dots' },
    });
    expect((await entry(1)).revision).toBe(revision);
  });

  test('nothing that runs or covers the page goes to Moodle, or comes from it', async () => {
    const { entry, save, saveInMoodle, held } = await sit({});
    const given = (word) =>
      `<p onclick="a()" style="position: fixed; color: red">${word}<script>b()</script><a href="javascript:c()">!</a></p>`;
    const clean = (word) =>
      `<p style="color: red">${word}<a target="_blank" rel="noopener noreferrer">!</a></p>`;
    expectOk(await save(1, given('Up')));
    expect(held().answer).toBe(clean('Up'));
    saveInMoodle({ answer: given('Down') });
    expect((await entry(1)).composed.html).toBe(clean('Down'));
  });

  test('a long run of the sign that marks formatting is taken like any other text', async () => {
    const { save, held } = await sit({});
    const html = `<b>Signs</b>${'\uE000'.repeat(190_000)}`;
    expectOk(await save(1, html));
    expect(held().answer === html).toBe(true);
  });

  test('formatting that is nested too deep is refused, and left to Moodle if it is there', async () => {
    const { entry, save, saveInMoodle } = await sit({});
    expectOk(await save(1, '<p>Line<br><b>one</b></p>'.repeat(300)));
    expect((await save(1, `${'<b>'.repeat(60_000)}Deep`)).body).toMatchObject({
      code: 'invalid_answer',
      userMessage: expect.stringContaining('nested more than 200 deep'),
    });
    saveInMoodle({ answer: `${'<div>'.repeat(10_000)}Deep` });
    expect((await entry(1)).question.type).toBe('unsupported');
  });

  test('an essay that holds a recording is left to Moodle, which keeps it', async () => {
    const { entry, save, saveInMoodle } = await sit({});
    saveInMoodle({ answer: '<p>Listen.</p><audio src="a.ogg"></audio>' });
    expect((await save(1, '<p>Listen!</p>')).body.code).toBe('invalid_answer');
    expect((await entry(1)).question.type).toBe('unsupported');
  });

  test('a plain box with word limits is sent plain text', async () => {
    const { attempt, save, held } = await sit({ responseformat: 'plain', maxwordlimit: '50' });
    expect(attempt.data[0].question.payload.richessay).toMatchObject({ maxWords: 50 });
    expectOk(await save(1, '<p>pH &lt; 7<br>Acid</p>'));
    expect(held()).toEqual({ answer: 'pH < 7\nAcid', answerformat: '2' });
  });

  test('a client at level 0 shares an essay for as long as it is plain', async () => {
    const { student, attempt, save, entry, finish, held } = await sit({
      responsetemplate: '<p><b>Roots:</b></p>',
    });
    const read = async () => expectOk(await student.get(`attempts/${attempt._id}`)).data[0];
    const write = (written, revision) =>
      student.post(`attempts/update/${attempt._id}`, { slot: 1, update: { written }, revision });

    expectOk(await write('C5 & C6', 0));
    expect(await entry(1)).toMatchObject({ revision: 1, ...essayOf('<p>C5 &amp; C6</p>') });
    expectOk(await save(1, '<p>C5</p><p>T1</p>', [], 1));
    const plain = await read();
    expect(plain).toMatchObject({ written: 'C5\n\nT1', question: { type: 'essay', link: null } });
    expect(plain.question.displayText).toContain('<blockquote><p><b>Roots:</b></p></blockquote>');
    expect(JSON.stringify(plain)).not.toMatch(/composed|payload/);
    expect((await write('C7', 1)).body.params.conflicts[0].answer).toEqual({ written: 'C5\n\nT1' });

    expectOk(await save(1, '<ul><li>C5</li><li>T1</li></ul>', [], 2));
    expect(await read()).toMatchObject({ written: null, question: { type: 'unsupported' } });
    expect((await write('C7')).body.code).toBe('invalid_answer');
    expectOk(await finish([{ slot: 1, update: { written: '' } }]));
    expect(held().answer).toContain('<ul>');
    expect(await read()).toMatchObject({ written: 'C5\nT1', question: { type: 'essay' } });
  });
});

describe('files', () => {
  test('each goes up once, from where it broke off, and stays while the text changes', async () => {
    const sitting = await sit(TAKES_FILES);
    const { update, sendPiece, save, open, moodle, heldFiles, uploads, pieces } = sitting;
    expectOk(await sendPiece(1, notes, 0));
    expect(expectOk(await sendPiece(1, notes, 0))).toEqual({ received: PIECE_BYTES });
    expect((await update(1, '', [notes])).body).toMatchObject({
      code: 'file_needed',
      params: { uploads: [{ upload: notes.upload, received: PIECE_BYTES }] },
    });
    expectOk(await save(1, '', [notes, photo]));
    expect(await pieces()).toEqual([]);

    moodle.calls.length = 0;
    expectOk(await update(1, '<p>Roots</p>', [notes, photo]));
    expect(moodle.calls).toEqual([PROCESS]);
    expect((await open(1, notes.name)).response.rawPayload).toEqual(notes.bytes);
    expectOk(await update(1, '<p>Roots</p>', [photo]));
    expect([heldFiles(), uploads()]).toEqual([[photo.name], 0]);

    const review = expectOk(await sitting.finish());
    expect(review.data[0].composed.files).toEqual([{ name: photo.name, size: photo.size }]);
    expect((await open(1, photo.name)).response.body).toBe('A photo');
    expect((await open(1, notes.name)).status).toBe(404);
  });

  test('one from Moodle is put in conflict, and kept even once its draft area is emptied', async () => {
    const wait = stopClock();
    const { update, saveInMoodle, slot, heldFiles } = await sit(TAKES_FILES);
    saveInMoodle({ attachments: newDraft({ 'scan.pdf': 'Scan' }) });
    const [conflict] = (await update(1, '<p>Roots</p>', [], 0)).body.params.conflicts;
    expect(conflict.answer).toEqual({
      composed: { html: '', files: [{ name: 'scan.pdf', size: 4 }] },
    });

    wait(5 * 24 * 3600);
    emptyDraft(slot.lastDraft);
    expectOk(await update(1, '<p>Roots</p>', conflict.answer.composed.files, conflict.revision));
    expect(heldFiles()).toEqual(['scan.pdf']);
  });

  test('one that breaks a limit is refused by name, before any of it is sent', async () => {
    const { attempt, update, sendPiece, uploads } = await sit(TAKES_FILES, {
      question: { siteMaxBytes: 200_000 },
    });
    expect(attempt.data[0].question.payload.richessay.files).toEqual({
      min: 0,
      max: 2,
      maxBytes: 200_000,
      types: ['.gif', '.jpg', '.png', '.pdf'],
    });
    for (const [files, words] of [
      [[notes], 'notes.pdf is larger than 200000 bytes.'],
      [[fileOf('a.docx', 'A')], 'a.docx is not one of these types: .gif .jpg .png .pdf.'],
      [['a', 'b', 'c'].map((name) => fileOf(`${name}.png`, 'A')), 'this essay takes 2'],
      [[fileOf('a.png', 'A'), fileOf('a.png', 'AB')], 'a.png has the name of another file.'],
      [[fileOf('a:b.png', 'A')], 'has a name that Moodle does not allow'],
      [[fileOf('a.png', '')], 'a.png is empty.'],
      [[{ name: 'gone.png', size: 1 }], 'gone.png is no longer in Moodle'],
    ]) {
      const { body } = await update(1, '', files);
      expect([body.code, body.userMessage]).toEqual([
        'invalid_answer',
        expect.stringContaining(words),
      ]);
    }
    expectOk(await sendPiece(1, notes, 0));
    expect((await sendPiece(1, notes, PIECE_BYTES)).body.userMessage).toContain('larger than');
    expect(uploads()).toBe(0);
  });

  test.each([
    [{ maxUploadBytes: 100 }, 'notes.pdf is larger than Moodle allows.'],
    [{ allowsUploads: false }, "notes.pdf can only be attached on Moodle's own page"],
  ])('a refusal by Moodle (%o) says why, and costs no saved file', async (change, words) => {
    const { save, moodle, heldFiles } = await sit(TAKES_FILES);
    expectOk(await save(1, '', [photo]));
    Object.assign(moodle, change);
    expect((await save(1, '', [notes])).body.userMessage).toContain(words);
    expectOk(await save(1, '<p>Roots</p>', [photo]));
    expect(heldFiles()).toEqual([photo.name]);
  });

  test.each([UPLOAD, PROCESS])('a lost reply to %s leaves one copy', async (lost) => {
    const { save, moodle, heldFiles } = await sit(TAKES_FILES);
    moodle.intercept = ({ name, answer, response }) => {
      if (name !== lost) return false;
      answer();
      moodle.intercept = null;
      return response.destroy();
    };
    expect((await save(1, '', [photo], 0)).status).toBe(502);
    expectOk(await save(1, '', [photo], 0));
    expect(heldFiles()).toEqual([photo.name]);
  });

  test('a photo that Moodle rewrites is still the same answer', async () => {
    const { save, update, entry, uploads } = await sit(TAKES_FILES, { rewritesPhotos: true });
    const { revision } = expectOk(await save(1, '', [photo], 0));
    const read = await entry(1);
    expect(read.revision).toBe(revision);
    expect(read.composed.files[0].size).not.toBe(photo.size);
    expectOk(await update(1, '<p>Roots</p>', [photo], revision));
    expect(uploads()).toBe(1);
  });

  test('a submit waits for a missing file, except at the deadline, and then says so', async () => {
    const wait = stopClock();
    const sitting = await sit(TAKES_FILES, { quiz: { timelimit: 600, reviewattempt: 0 } });
    expectOk(await sitting.save(1, '', [photo]));
    expectOk(await sitting.sendPiece(1, notes, 0));
    const answers = [{ slot: 1, update: essayOf('<p>Roots</p>', [photo, notes]) }];
    expect((await sitting.finish(answers)).body.code).toBe('file_needed');

    wait(600);
    const ended = expectOk(await sitting.finish(answers, { isTimeUp: true }));
    expect(ended).toMatchObject({ status: 'finished', tookAnswers: false });
    expect([sitting.held().answer, sitting.heldFiles()]).toEqual(['<p>Roots</p>', [photo.name]]);
    expect(await sitting.pieces()).toEqual([]);
  });

  test('an essay of files alone is answered, and nobody else reaches them', async () => {
    const sitting = await sit({ responseformat: 'noinline', attachments: '-1' });
    const { _id: id, data } = sitting.attempt;
    expect(data[0].question.payload.richessay).toMatchObject({
      needsText: false,
      files: { max: 10, maxBytes: 10_000_000, types: [] },
    });
    expectOk(await sitting.save(1, '', [photo]));

    const other = await sitting.signIn('other');
    const piece = await other.post(`attempts/upload/${id}?slot=1&upload=a&offset=0`, photo.bytes, {
      'content-type': 'application/octet-stream',
    });
    const file = await other.get(`attempts/file/${id}?slot=1&name=${encodeURI(photo.name)}`, LEVEL);
    expect([piece.body.code, file.body.code]).toEqual(['attempt_refused', 'attempt_refused']);
    expect(expectOk(await sitting.finish()).data[0].question.verdict).toBe('manual');
  });
});
