/**
 * Inside Arabic text, a browser moves the signs and numbers at the edges of a Latin term, so that
 * "Na+/K+" reads "+Na+/K" and "5 mg/kg" reads "mg/kg 5". Isolating each term keeps its order.
 */

const START_ISOLATE = '\u2066';
const START_ARABIC_ISOLATE = '\u2067';
const END_ISOLATE = '\u2069';

const ARABIC_LETTER = /[\u0621-\u064a]/;
/** A span with a direction isolates itself, and one with Arabic in its tag would be cut in two. */
const INLINE_TAG = String.raw`<\/?(?:su[bp]|[biu]|em|strong|span(?![^<>]*\bdir=)[^<>\u0600-\u06ff\n]*)>`;
/** What no term runs across: TeX, and every tag but those that a term can hold. */
const BOUNDARY = new RegExp(
  String.raw`(\\\(.*?\\\)|\\\[.*?\\\]|\$\$.*?\$\$|(?!${INLINE_TAG})<[^<>]*>)`,
  's',
);
const NOT_ARABIC = /[^\u0600-\u06ff\n]+/g;
/** A sentence's own spaces and punctuation around a term belong to the sentence. */
const LEAD = new RegExp(
  String.raw`^(?:(?:${INLINE_TAG})*(?:[\s.,:;!?"«»()[\]]|[-–](?=\s)|&nbsp;))*`,
);
const TAIL_CHARACTER = /[\s.,:!?"«»([]/;
const NBSP = '&nbsp;';
const WHOLE_INLINE_TAG = new RegExp(`^${INLINE_TAG}$`);

function wordsOf(html: string): string {
  return html.replace(/<[^<>]*>|&#?\w+;/g, '');
}

/** Whether it reads from the right: it starts in Arabic, or most of its words are Arabic. */
export function isMainlyArabic(html: string): boolean {
  if (!ARABIC_LETTER.test(html)) return false;
  const words = wordsOf(html).match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  const arabic = words.filter((word) => ARABIC_LETTER.test(word));
  return ARABIC_LETTER.test(words[0] ?? '') || arabic.length * 2 >= words.length;
}

/** For course HTML. A paragraph that is mainly English is left as it is. */
export function isolateLatin(html: string): string {
  if (!ARABIC_LETTER.test(html)) return html;
  return html
    .split(/(?=<(?:p|div|li|td|th|h\d)\b)/)
    .map((block) => {
      if (!isMainlyArabic(block)) return block;
      const pieces = block.split(BOUNDARY);
      return pieces.map((piece, index) => (index % 2 ? piece : isolateRuns(piece))).join('');
    })
    .join('');
}

/** For plain text in an element of its own, whose `dir` should be `directionOf` that text. */
export function isolateLatinText(text: string): string {
  return isMainlyArabic(text) ? isolateRuns(text) : text;
}

export function directionOf(text: string): 'rtl' | 'auto' {
  return isMainlyArabic(text) ? 'rtl' : 'auto';
}

/** For plain text where no `dir` can be set, such as a name inside an Arabic sentence. */
export function isolateWhole(text: string): string {
  const start = isMainlyArabic(text) ? START_ARABIC_ISOLATE : START_ISOLATE;
  return start + isolateLatinText(text) + END_ISOLATE;
}

/** Isolates each Latin term of some text that is known to be Arabic. */
export function isolateRuns(text: string): string {
  return text.replace(NOT_ARABIC, (run) => {
    if (!/[\p{Script=Latin}\p{Script=Greek}]/u.test(wordsOf(run))) return run;
    const start = LEAD.exec(run)?.[0].length ?? 0;
    const term = run.slice(start, termEnd(run, start));
    return (
      run.slice(0, start) + START_ISOLATE + term + END_ISOLATE + run.slice(start + term.length)
    );
  });
}

function termEnd(run: string, start: number): number {
  const count = (bracket: string) => run.slice(start).split(bracket).length;
  let unopened = count(')') - count('(');
  let end = run.length;
  for (let at = end; at > start;) {
    const last = pieceBefore(run, at);
    at -= last.length;
    // A tag stays with the term, unless more of the sentence's punctuation comes before it.
    if (last.length > 1 && last !== NBSP) continue;
    if (last === ')' && unopened > 0) unopened--;
    else if (last !== NBSP && !TAIL_CHARACTER.test(last)) break;
    end = at;
  }
  return end;
}

/** The inline tag, non-breaking space or character that ends at `end`. */
function pieceBefore(run: string, end: number): string {
  if (run.endsWith(NBSP, end)) return NBSP;
  const last = run.charAt(end - 1);
  const tag = last === '>' ? run.slice(run.lastIndexOf('<', end - 1), end) : '';
  return WHOLE_INLINE_TAG.test(tag) ? tag : last;
}
