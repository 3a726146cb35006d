import { expect, test } from 'vitest';
import { isBlank, isComplete, isSameAnswer } from '#contract/answers';
import { countWords } from '#contract/essay-text';
import { freeName } from '../../../src/domain/essays';

const essay = (html, ...names) => ({
  composed: { html, files: names.map((name) => ({ name, size: 1 })) },
});

test.each([
  ['<p><strong>A</strong> b</p>', '<p dir="ltr"><b>A</b> <span>b</span><i></i></p>', true],
  ['<ul><li>A<br></li></ul>', '<ul>\n<li>A</li>\n</ul>', true],
  ['<p>CO<sub>2</sub></p>', '<p>CO<sup>2</sup></p>', false],
  ['<p><b>A</b> b</p>', '<p>A b</p>', false],
  ['<p><b>A</b></p><p>b</p><p>c</p>', '<p><b>A</b></p><p>b c</p>', false],
  ['<img data-file="/1/a.png">', '<img alt="" data-file="/2/a.png" />', true],
  ['<img data-file="/1/a.png">', '<img data-file="/1/b.png">', false],
])('%s and %s are the same essay: %s', (first, second, isSame) => {
  expect(isSameAnswer(essay(first), essay(second))).toBe(isSame);
});

test('files count in any order, plain paragraphs are their text, and an emptied editor is blank', () => {
  expect(isSameAnswer(essay('', 'a', 'b'), essay('', 'b', 'a'))).toBe(true);
  expect(isSameAnswer(essay('', 'a'), essay('', 'b'))).toBe(false);
  expect(isSameAnswer(essay('<p>A &amp; b</p><p>C</p>'), { written: 'A & b\n\nC' })).toBe(true);
  expect(isBlank(essay('<p><b></b><br></p>'))).toBe(true);
});

test('words are counted as Moodle counts them', () => {
  expect(countWords('<p>CO<sub>2</sub>&nbsp;in—out</p><tr><td>one</td><td>اثنان</td></tr>')).toBe(
    5,
  );
});

test('an essay is complete only within its word limits, and with the files that it requires', () => {
  const richessay = { needsText: true, minWords: 2, maxWords: 3, files: { min: 1 } };
  const offer = { choices: [], parts: [], payload: { richessay } };
  const given = [
    essay('a b', 'f'),
    essay('a b'),
    essay('a', 'f'),
    essay('a b c d', 'f'),
    essay('', 'f'),
  ];
  expect(given.map((one) => isComplete(offer, one))).toEqual([true, false, false, false, false]);
});

test('a file gets a name that Moodle keeps, and that no other has', () => {
  const taken = essay('', 'scan.pdf', 'scan (2).pdf').composed.files;
  const nameFor = (name, size = 1) => freeName({ name, size }, taken);
  expect(nameFor('scan.pdf')).toBe('scan (3).pdf');
  expect(nameFor('IMG_2041.jpg')).toBe('IMG_2041.jpg');
  expect(nameFor('image.jpg', 400_000)).not.toBe(nameFor('image.jpg', 400_001));
  expect(nameFor(`Beck's 10:30.pdf`)).toBe('Becks 1030.pdf');
  expect(nameFor(`${'a'.repeat(300)}.pdf`)).toMatch(/^a{96}\.pdf$/);
});
