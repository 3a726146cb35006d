import { isUtf8 } from 'node:buffer';

/** How a Word, RTF or PDF file starts, whatever its name. */
export const DOCUMENT = /^(PK\p{Cc}{2}|\{\\rtf|%PDF-)/u;

/** The text of a file, however an editor saved it, with plain line ends and spaces. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = new TextDecoder(guessEncoding(bytes));
  // Unless streaming, some versions of Node read Windows-1252 as Latin-1 and lose Word's quotes.
  const text = decoder.decode(bytes, { stream: decoder.encoding !== 'utf-8' }) + decoder.decode();
  return tidyText(text);
}

export function tidyText(text: string): string {
  // Joined files keep their byte-order marks, DOS tools end one with Ctrl-Z, and Word has its own
  // line breaks, spaces and soft hyphens.
  return (
    text
      .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
      .replace(/[\ufeff\u200b\u2060\u00ad]/g, '')
      .replaceAll('\x1a', '')
      .replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, ' ')
      // Plain ASCII is passed over, since `normalize` makes a copy of twice the size.
      .replace(/.?[\u0080-\uffff].*/g, (rest) => rest.normalize())
  );
}

/** Arabic editors put these around letters and punctuation. */
export function withoutDirectionMarks(text: string): string {
  return text.replace(/[\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]/g, '');
}

/** A document's words, without the character that stands for a picture among them. */
export function tidyWords(text: string): string {
  return withoutDirectionMarks(tidyText(text)).replaceAll('\ufffc', '');
}

/** Each line with its number, one at a time, since a reader may stop long before the end. */
export function* linesIn(text: string): Generator<[number, string]> {
  for (let [from, number] = [0, 1]; from <= text.length; number++) {
    const found = text.indexOf('\n', from);
    const end = found < 0 ? text.length : found;
    yield [number, text.slice(from, end)];
    from = end + 1;
  }
}

/** Undoes what a word processor does to the quotation marks in `<img src="a.png">`. */
export function straightenTags(text: string): string {
  if (!/=\s?[“”‘’]/.test(text)) return text;
  return text.replace(/<[a-z][^<>]*>/gi, (tag) =>
    tag.replace(/=\s?(?:[“”]([^“”"]*)[“”]|[‘’]([^‘’"]*)[‘’])/g, '="$1$2"'),
  );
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
  return declaredCodePage(start) ?? (looksArabic(bytes) ? 'windows-1256' : 'windows-1252');
}

/** An editor that saves XML in a code page leaves its "UTF-8" label, so only others are believed. */
function declaredCodePage(start: Uint8Array): string | undefined {
  const declaration = /^<\?xml[^>]*encoding=["'](windows-125[0-8]|iso-8859-(?:[1-9]|15))["']/i;
  return declaration.exec(Buffer.from(start).toString('latin1'))?.[1];
}

/** A stray byte should spoil one question, not turn all the rest into another code page. */
function isDamagedUtf8(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes);
  const damaged = text.match(/\ufffd/g)?.length ?? 0;
  return (text.match(/[\u0080-\ufffc]/g)?.length ?? 0) > damaged;
}

/**
 * An Arabic word is a run of high bytes. A Western one has an accent here and there. An English
 * question may have no Arabic but the letters of its choices, of which the second is ب.
 */
function looksArabic(bytes: Uint8Array): boolean {
  const isLetter = (at: number) => (bytes[at] ?? 0) >= 0xc1;
  if (bytes.some((_, at) => isLetter(at) && isLetter(at + 1) && isLetter(at + 2))) return true;
  return /(^|[\s([\xfd\xfe])\xc8[\xdc\xfd\xfe ]?[.):\]\t\x96-]/.test(
    Buffer.from(bytes).toString('latin1'),
  );
}
