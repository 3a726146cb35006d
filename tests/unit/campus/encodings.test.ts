import { expect, test } from 'vitest';
import { decodeText } from '../../../server/platforms/campus/formats/decode';

const TEXT = 'ما هو أكبر عضو؟ {\n=الجلد\n~Liver\n}\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['a byte-order mark and CRLF', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['old Mac line ends', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['no-break spaces', Buffer.from(TEXT.replaceAll(' ', '\u00a0'))],
  ['decomposed letters', Buffer.from(TEXT.normalize('NFD'))],
  ['UTF-16 LE', utf16(`\ufeff${TEXT}`)],
  ['UTF-16 BE', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 LE with no mark', utf16(TEXT)],
  ['UTF-16 BE with no mark', utf16(TEXT).swap16()],
  [
    'Windows-1256',
    Buffer.from(
      '\xe3\xc7 \xe5\xe6 \xc3\xdf\xc8\xd1 \xda\xd6\xe6\xbf {\n=\xc7\xe1\xcc\xe1\xcf\n~Liver\n}\n',
      'latin1',
    ),
  ],
])('a file saved with %s reads like a clean one', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test("Windows-1252 keeps its accents and Word's quotes", () => {
  const bytes = Buffer.from('M\xe9ni\xe8re\x92s \x93triad\x94 \x96 37\xb0C', 'latin1');
  expect(decodeText(bytes)).toBe('Ménière’s “triad” – 37°C');
});

test('one stray byte does not garble the rest of a UTF-8 file', () => {
  expect(decodeText(Buffer.concat([Buffer.from(TEXT), Buffer.of(0x92)]))).toBe(`${TEXT}\ufffd`);
});
