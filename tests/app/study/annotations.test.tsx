import { within } from '@testing-library/react';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { withChange } from '#contract/highlights';
import { anAttempt, aQuestion, choices, graded, salma } from '../../support/app/builders';
import { eventually, pass } from '../../support/app/clock';
import { callsTo, hold, on, once, refusal, replyLost, setOnline } from '../../support/app/network';
import { openApp, reload } from '../../support/app/open-app';
import { field, fill, find, follow, isTold, logOut, openAttempt } from '../../support/app/student';
import { press, see, seeNo, textsOf, user } from '../../support/app/student';
import { inStudy, serveStudy } from '../../support/app/study';

let server;

const studied = (question) => ({
  ...inStudy(question),
  note: server.note.text,
  noteRevision: server.note.revision,
});
const marks = () => textsOf(document.querySelectorAll('[role=mark]'));
const kept = () => Object.keys(localStorage).filter((key) => /annotation:/i.test(key));

beforeAll(() => import('../../../src/pages/study/study-area'));
beforeEach(() => {
  server = { note: { text: '', revision: 0 }, highlights: { words: [], revision: 0 } };
  serveStudy();
  on('getStudyQuestion', () => studied(graded(aQuestion({ _id: 'nerve' }))));
  on('reviseNote', ({ body }) => {
    const [text, { revision }] = [body.text.trim(), server.note];
    if (text !== server.note.text && body.revision === revision) {
      server.note = { text, revision: revision + 1 };
    }
    return { isSaved: text === server.note.text, note: server.note };
  });
  on('changeHighlights', ({ body }) => {
    const { words, revision } = server.highlights;
    return (server.highlights = { words: withChange(words, body), revision: revision + 1 });
  });
});

test('a note outlasts a lost reply, a reload and a dropped network', async () => {
  await openApp('/study/questions/nerve');
  once('reviseNote', replyLost);
  await fill('Your note', 'Surgical');
  await press('Save note');
  await see(/On this device only/);
  await fill('Your note', 'Surgical neck ');
  const release = hold('reviseNote');
  await reload();
  expect(await field('Your note')).toHaveValue('Surgical neck ');
  await release();
  await see('Note saved');
  expect(server.note.text).toBe('Surgical neck');
  expect(await field('Your note')).toHaveValue('Surgical neck ');

  setOnline(false);
  await fill('Your note', 'Badge area');
  await pass(1000);
  await openApp('/home');
  setOnline(true);
  await eventually(() => expect(server.note.text).toBe('Badge area'));
  await eventually(() => expect(kept()).toEqual([`annotation:${salma._id}:nerve`]));
  await logOut();
  expect(kept()).toEqual([]);
});

test("the student chooses between their note and another device's, and can retry a refused one", async () => {
  await openApp('/study/questions/nerve');
  await fill('Your note', 'From the phone');
  server.note = { text: 'From the laptop', revision: 1 };
  await follow('My questions');
  await pass(1000);
  await follow('Choose which to keep');
  await see('From the laptop', await find('alert'));
  expect(server.note.text).toBe('From the laptop');

  once('reviseNote', () => refusal('not_found', 'It is gone.'));
  await press('Keep both');
  await isTold('Could not save your note: It is gone.');
  await press('Save note');
  await see('Note saved');
  expect(server.note.text).toBe('From the laptop\n\nFrom the phone');
});

test('words are highlighted in an attempt by tap, key and selection, and wait for the network', async () => {
  const displayText = '<p>Is CO<sub>2</sub> high, or is it <b>not high</b>?</p>';
  server.highlights = { words: ['high 2'], revision: 1 };
  await openAttempt(anAttempt([aQuestion({ displayText, highlights: server.highlights })]));
  await eventually(() => expect(marks()).toEqual(['high', '?']));

  const card = await find('article');
  const or = within(card).getByText('or').firstChild;
  getSelection().setBaseAndExtent(or, 1, within(card).getByText('is').firstChild, 1);
  await press('Highlight');
  await press('CO2');
  await user.keyboard('{End} {Home}{Shift>}{ArrowRight}{/Shift}{Home} {Escape}');
  expect(await find('button', 'Highlight')).toHaveFocus();
  expect(marks()).toEqual(['CO', '2', 'or', 'is']);

  const release = hold('changeHighlights');
  await reload();
  await eventually(() => expect(marks()).toEqual(['CO', '2', 'or', 'is']));
  await release();
  await eventually(() => expect(server.highlights.words).toEqual(['or 1', 'is 2', 'co2 1']));

  await press('Highlight');
  await press('Clear');
  await pass(1000);
  expect([marks(), server.highlights.words]).toEqual([[], []]);
  expect(callsTo('updateAnswer')).toEqual([]);
});

test("an essay's model answer stands alone, and a corrected key is announced", async () => {
  const essay = graded(aQuestion({ _id: 'essay', type: 'essay', ...choices() }), {
    correctChoice: null,
    correctAnswer: null,
    displayCorrectAnswer: '',
    displayGeneralFeedback: 'A model answer.',
  });
  on('getStudyQuestion', ({ id }) =>
    studied(
      id === 'essay' ? essay : graded(aQuestion({ _id: id }), { keyChange: { type: 'applied' } }),
    ),
  );
  await openApp('/study/questions/essay');
  await see('A model answer.');
  await seeNo(/Unknown|Not available|Correct answer/);
  await openApp('/study/questions/nerve');
  await see('The key has been corrected');
});
