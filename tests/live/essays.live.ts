import { randomBytes } from 'node:crypto';
import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { isSameAnswer } from '#contract/answers';
import { essayOf, fileOf, LEVEL, sitEssays } from '../support/moodle/essay-sitting';
import { startPortal } from '../support/moodle/portal';
import { expectOk } from '../support/server/test-server';
import { signInOnPages, squeezed } from './review-page';
import { site } from './settings';

const DOT = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const FORMATTED = `<p><strong>Systole:</strong> CO<sub>2</sub> &amp; 10<sup>9</sup> &lt;cells&gt;</p>
<ol><li><em>انقباض</em></li><li><span style="color: #ba372a">Ejection</span></li></ol>
<table border="1"><tbody><tr><th>Valve</th><td>Mitral, \\(S_1\\)</td></tr></tbody></table>`;

/** Each call starts a portal with a store of its own. */
async function sit() {
  const student = await (await startPortal(site.url)).signIn(site.username, site.password);
  return { student, ...(await sitEssays(student, site.quiz, site.quizPassword)) };
}

function slotsIn({ data }) {
  const slotWith = (test) =>
    data.find(({ question }) => question.payload?.richessay && test(question.payload.richessay))
      .slot;
  return {
    plain: data.find(({ question }) => question.type === 'essay').slot,
    outlined: slotWith(({ template }) => template),
    pictured: slotWith(({ format }) => format === 'editorfilepicker'),
    attached: slotWith(({ files }) => files),
  };
}

/** Puts a picture into an essay's text as Moodle's own editor does, with none of the adapter's code. */
async function embedPicture(attemptid, words) {
  const post = async (path, body) =>
    (await fetch(site.url + path, { method: 'POST', body })).json();
  const { username, password, quizPassword = '' } = site;
  const signIn = new URLSearchParams({ username, password, service: 'moodle_mobile_app' });
  const { token } = await post('/login/token.php', signIn);
  const call = (wsfunction, fields = {}) =>
    post(
      '/webservice/rest/server.php',
      new URLSearchParams({
        ...{ wstoken: token, wsfunction, moodlewsrestformat: 'json', attemptid, ...fields },
        ...{ 'preflightdata[0][name]': 'quizpassword', 'preflightdata[0][value]': quizPassword },
      }),
    );
  const { questions } = await call('mod_quiz_get_attempt_summary');
  const { html, sequencecheck } = questions.find((one) => one.html.includes('answer:itemid'));
  const [, prefix, itemid] = /name="([^"]+)answer:itemid" value="(\d+)"/.exec(html);
  const form = new FormData();
  for (const entry of Object.entries({ token, itemid })) form.set(...entry);
  form.set('file', new File([DOT], 'رسم ECG (1).png'));
  const [{ contextid, filename }] = await post('/webservice/upload.php', form);
  const src = `${site.url}/draftfile.php/${contextid}/user/draft/${itemid}/${encodeURIComponent(filename)}`;
  const answer = `<p>${words}</p><p><img src="${src}" alt="A trace" width="40"></p>`;
  const data = {
    ':sequencecheck': sequencecheck,
    answer,
    answerformat: 1,
    'answer:itemid': itemid,
  };
  const fields = Object.entries(data).flatMap(([name, value], at) => [
    [`data[${at}][name]`, prefix + name],
    [`data[${at}][value]`, value],
  ]);
  expect(await call('mod_quiz_process_attempt', Object.fromEntries(fields))).toMatchObject({
    state: 'inprogress',
  });
}

async function readEssaysOnPage(attemptId) {
  const open = await signInOnPages(site);
  const page = await open(`mod/quiz/review.php?attempt=${attemptId}&showall=1`);
  return (slot) => {
    const question = page.querySelectorAll('.que')[slot - 1];
    return {
      state: question.querySelector('.state').text,
      text: question.querySelector('.qtype_essay_response'),
      files: question.querySelectorAll('.attachments a').map(({ text }) => text.trim()),
    };
  };
}

test("formatting, pictures and files are saved, changed from elsewhere, and on Moodle's review page", async () => {
  const here = await sit();
  const { plain, outlined, pictured, attached } = slotsIn(here.attempt);
  const id = here.attempt._id;
  expect(here.attempt.data[attached - 1].question.payload.richessay.files).toEqual({
    min: 1,
    max: 2,
    maxBytes: 2_097_152,
    types: ['.jpg', '.png', '.pdf'],
  });

  const written = 'First line & a <tag>.\n\nسطر ثانٍ';
  expectOk(await here.student.post(`attempts/update/${id}`, { slot: plain, update: { written } }));
  const { revision } = expectOk(await here.save(outlined, FORMATTED));
  expect(await here.entry(outlined)).toMatchObject({ revision });

  await embedPicture(id, 'Sinus rhythm.');
  const embedded = (await here.entry(pictured)).composed.html;
  const edited = embedded.replace('Sinus rhythm.', '<b>Normal</b> sinus rhythm.');
  expectOk(await here.save(pictured, edited));

  const photo = fileOf('الضفيرة 1.png', DOT);
  const [draft, notes] = ['draft.pdf', 'notes.pdf'].map((name) =>
    fileOf(name, randomBytes(300_000)),
  );
  expectOk(await here.save(attached, '', [photo, draft]));
  // The other portal has never had these files' bytes, and each makes the other's records stale.
  const elsewhere = await sit();
  expectOk(await elsewhere.update(attached, '<p>Roots</p>', [photo, draft]));
  expectOk(await here.save(attached, '<p>Roots and trunks</p>', [photo, notes]));
  expectOk(await here.update(attached, '<p>Roots, trunks and cords</p>', [photo, notes]));
  expect((await elsewhere.open(attached, notes.name)).response.rawPayload).toEqual(notes.bytes);

  const given = [
    [outlined, essayOf(FORMATTED)],
    [pictured, essayOf(edited)],
    [attached, essayOf('<p>Roots, trunks and cords</p>', [photo, notes])],
  ];
  const review = expectOk(await here.finish(given.map(([slot, update]) => ({ slot, update }))));
  const onPage = await readEssaysOnPage(id);
  expect(onPage(plain).text.text.replaceAll('\r', '')).toBe(written);
  for (const [slot, update] of given) {
    const { composed, question } = review.data[slot - 1];
    expect(isSameAnswer({ composed }, update), JSON.stringify(composed)).toBe(true);
    expect(question.verdict).toBe('manual');
    const { state, text, files } = onPage(slot);
    expect(state).toMatch(/Complete|Requires grading/);
    expect(files.sort()).toEqual(composed.files.map(({ name }) => name).sort());
    expect(squeezed(text.innerHTML)).toBe(squeezed(composed.html));
  }

  const { text } = onPage(outlined);
  const marked = ['strong', 'sub', 'sup', 'ol > li > em', 'table th', 'span[style*=ba372a]'];
  expect(marked.map((selector) => text.querySelector(selector)?.text)).toEqual(
    'Systole: 2 9 انقباض Valve Ejection'.split(' '),
  );
  const ref = parse(review.data[pictured - 1].composed.html).querySelector('img').attrs[
    'data-file'
  ];
  expect(onPage(pictured).text.querySelector('img').attrs.src).toContain(ref);
  const picture = await here.student.get(`files?ref=${encodeURIComponent(ref)}`, LEVEL);
  expect(picture.response.rawPayload).toEqual(DOT);
  for (const { name, bytes } of [photo, notes]) {
    expect((await here.open(attached, name)).response.rawPayload).toEqual(bytes);
  }
});

test('an untouched template is no answer, and nor is an essay whose text and files were removed', async () => {
  const sitting = await sit();
  const { outlined, attached } = slotsIn(sitting.attempt);
  expectOk(await sitting.save(attached, '<p>Roots</p>', [fileOf('plexus.png', DOT)]));
  expectOk(await sitting.save(attached, ''));
  const blanks = [outlined, attached].map((slot) => ({ slot, update: essayOf('') }));
  const review = expectOk(await sitting.finish(blanks));
  const onPage = await readEssaysOnPage(sitting.attempt._id);
  for (const { slot, update } of blanks) {
    expect(review.data[slot - 1]).toMatchObject({ ...update, question: { verdict: 'unanswered' } });
    expect(onPage(slot)).toMatchObject({ state: 'Not answered', files: [] });
  }
});
