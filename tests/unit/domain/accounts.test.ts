import { expect, test } from 'vitest';
import { countryItems } from '../../../src/components/accounts/countries';
import { BREAKPOINTS, NAVIGATOR_COLUMNS, PAGE_END_MARGIN_PX } from '../../../src/domain/constants';
import { searchItems } from '../../../src/domain/dropdown-search';
import {
  draftWithName,
  emptyDraft,
  findFaults,
  toProfile,
} from '../../../src/domain/profile-draft';
import { decodeSession, isAdmin } from '../../../src/domain/users';
import { aUser } from '../../support/app/builders';

const FULL = ['a', 'b', 'c', 'd'];
const draft = (fields) => ({ ...emptyDraft(), en: FULL, ...fields });

test('a token gives its claims, Arabic and base64url marks included, merged with the token', () => {
  const user = aUser({ username: '???>>>~~~' });
  expect(user.token).toMatch(/[-_]/);
  expect(decodeSession(user.token)).toEqual(user);
});

test.each([undefined, 7, {}, '', 'no-dots', 'a.!!.c', `a.${btoa('{')}.c`, `a.${btoa('null')}.c`])(
  '%j is an invalid token',
  (token) => {
    expect(() => decodeSession(token)).toThrow(
      expect.objectContaining({ name: 'InvalidTokenError', message: 'Invalid token' }),
    );
  },
);

test.each([
  [null, false],
  [{}, false],
  [{ role: { privilege: 999 } }, false],
  [{ role: { privilege: 1000 } }, true],
  [{ role: { privilege: 5000 } }, true],
])('%j is an administrator: %s', (user, expected) => {
  expect(isAdmin(user)).toBe(expected);
});

test.each([
  [{}, {}],
  [{ ar: FULL }, {}],
  [{ en: ['', ' ', '', ''] }, { en: 'emptyName' }],
  [{ en: ['a', 'b', 'c', ' '] }, { en: 'partialName' }],
  [{ ar: ['', 'b', '', ''] }, { ar: 'partialName' }],
  ...['-1', '1.5', '1e3', 'four', '1000000'].map((year) => [{ year }, { year: 'badNumber' }]),
])('a draft with %j has the faults %j', (fields, faults) => {
  expect(findFaults(draft(fields), false)).toEqual(faults);
});

test.each([
  ['', undefined],
  ['0', 0],
  [' 42 ', 42],
  ['٠١٢٣٤', 1234],
  ['۵۶۷۸۹', 56789],
  ['\u200f٤2', 42],
])('%j is the number %j', (batch, number) => {
  expect(toProfile(draft({ batch })).student.batch).toBe(number);
});

const places = [
  'Egypt',
  'Chad',
  'South Sudan',
  'Sudan',
  'Sweden',
  "Côte d'Ivoire",
  'Timor-Leste',
  'مصر',
];

test.each([
  ['', ['Egypt', 'Chad']],
  ['SU', ['Sudan', 'South Sudan', 'Egypt']],
  ['s', ['South Sudan', 'Sudan', 'Sweden', 'Egypt']],
  ['s.w(1', ['Sweden']],
  ['south s', ['South Sudan']],
  ["côte d'i", ["Côte d'Ivoire"]],
  ['cote', ["Côte d'Ivoire"]],
  ['timor-l', ['Timor-Leste']],
  ['مص', ['مصر']],
])('searching for %j shows five, starting with %j', (query, first) => {
  const found = searchItems(
    places.map((label) => ({ label })),
    query,
  ).map(({ label }) => label);
  expect(found).toHaveLength(5);
  expect(found.slice(0, first.length)).toEqual(first);
});

test.each([
  ['السعودية', 'sa'],
  ['سودان', 'sd'],
  ['الامارات', 'ae'],
  ['امريكا', 'us'],
  ['Turkey', 'tr'],
  ['UAE', 'ae'],
  ['U.S.A.', 'us'],
  ['niger', 'ne'],
  ['Atlantis', undefined],
  ['123', undefined],
])('%s finds the country %s, in either language', (query, code) => {
  for (const locale of ['en', 'ar'])
    expect(searchItems(countryItems(locale), query)[0]?.value).toBe(code);
});

test.each([
  ['Mona Adel', { en: ['Mona', 'Adel', '', ''] }],
  [
    'Omar Abd El Rahman Salah Eldin Aly Hassan',
    { en: ['Omar', 'Abd El Rahman', 'Salah Eldin', 'Aly Hassan'] },
  ],
  ['منى عبد الله سعيد نور الدين', { ar: ['منى', 'عبد الله', 'سعيد', 'نور الدين'] }],
  ['منى عادل', {}],
  ['20231234 mona@example.com', {}],
])("the platform's name %s begins the draft", (name, fields) => {
  expect(draftWithName(name)).toEqual({ ...emptyDraft(), ...fields });
});

test("the layout's figures are the agreed ones", () => {
  expect(BREAKPOINTS).toEqual({
    Small: 640,
    Medium: 768,
    Large: 1024,
    XLarge: 1280,
    XXLarge: 1536,
  });
  expect([NAVIGATOR_COLUMNS, PAGE_END_MARGIN_PX]).toEqual([5, 50]);
});
