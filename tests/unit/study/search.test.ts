import { expect, test } from 'vitest';
import { foldText, matchesSearch, searchableText } from '#contract/search';

test.each([
  ['beta-blockers', 'Beta blockers slow the heart.'],
  ['beta-blockers', 'Betablockers slow the heart.'],
  ['beta–blockers', 'Beta‑blockers slow the heart.'],
  ['beta blockers', 'β-blockers slow the heart.'],
  ['β-blockers', 'Beta blockers slow the heart.'],
  ['"beta blockers"', 'Beta-blockers slow the heart.'],
  ['“beta blockers” heart', 'Beta blockers slow the heart.'],
  ['"beta blockers', 'Beta blockers slow the heart.'],
  ["'beta blockers'", 'Beta blockers slow the heart.'],
  ['"fever, then rash"', 'Fever, then rash.'],
  ['nerve?', 'Which nerve is it?'],
  ['(radial) nerve...', 'The radial nerve'],
  ['nausea/vomiting', 'Vomiting without nausea'],
  ['The _____ nerve', 'The radial nerve'],
  ["Crohn's", 'Crohn disease'],
  ['العصب؟', 'ما العصب المصاب'],
  ['«العصب الكعبري»،', 'أُصيب العصبُ الكعبري'],
  ['حمى؛سعال', 'سعال مع حمى'],
  ['٧٫٤', 'A pH of 7.4'],
  ['7.4', 'الرقم ٧٫٤'],
  ['١٠٠٪', 'In 100% of cases'],
  ['Na+', 'Na⁺ enters'],
  ['?', 'Why?'],
  ['', 'Anything'],
])('%s finds "%s", even as an earlier release stored it', (search, text) => {
  expect(matchesSearch(search)(foldText(text))).toBe(true);
});

test.each([
  ['xray', 'A chest X-ray', true],
  ['crohns', 'Crohn’s disease', true],
  ['"beta blockers"', 'Blockers of beta receptors', false],
  ['t-cell', 'The mast of a cell', false],
  ['7.4', 'In 714 cases of 7, or 4', false],
  ['120/80', 'From 80 to 120', false],
  ['Na+', 'Nausea', false],
  ['.*', 'Anything', false],
])('%s in "%s": %s', (search, text, isFound) => {
  expect(matchesSearch(search)(searchableText(text))).toBe(isFound);
});

test('each word may be in a different text', () => {
  expect(matchesSearch('nerve neck')('which nerve', 'surgical neck')).toBe(true);
  expect(matchesSearch('nerve knee')('which nerve', 'surgical neck')).toBe(false);
});
