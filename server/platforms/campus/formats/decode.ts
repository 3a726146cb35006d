import { isUtf8 } from 'node:buffer';

/** The text of a file, however an editor saved it, with plain line ends and spaces. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = new TextDecoder(guessEncoding(bytes));
  // Unless streaming, some versions of Node read Windows-1252 as Latin-1 and lose Word's quotes.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  // Files that were joined keep their byte-order marks, and DOS tools end one with Ctrl-Z.
  return text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\ufeff', '')
    .replaceAll('\x1a', '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .normalize();
}

function guessEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Spaces and punctuation give UTF-16 away in any language: half of each is a zero byte.
  const start = bytes.subarray(0, 1000);
  const zeros = (parity: number) => start.filter((byte, at) => !byte && at % 2 === parity).length;
  if (zeros(1) > start.length / 40 && zeros(1) > zeros(0)) return 'utf-16le';
  if (zeros(0) > start.length / 40) return 'utf-16be';
  if (isUtf8(bytes) || isDamagedUtf8(bytes)) return 'utf-8';
  return looksArabic(bytes) ? 'windows-1256' : 'windows-1252';
}

/** A stray byte should spoil one question, not turn all the rest into another code page. */
function isDamagedUtf8(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes);
  const damaged = text.match(/\ufffd/g)?.length ?? 0;
  return (text.match(/[\u0080-\ufffc]/g)?.length ?? 0) > damaged;
}

/** An Arabic word is a run of high bytes. A Western one has an accent here and there. */
function looksArabic(bytes: Uint8Array): boolean {
  const isLetter = (at: number) => (bytes[at] ?? 0) >= 0xc1;
  return bytes.some((_, at) => isLetter(at) && isLetter(at + 1) && isLetter(at + 2));
}
