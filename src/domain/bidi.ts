/**
 * Inside Arabic text, a browser moves the signs and numbers at the edges of a Latin term, so that
 * "Na+/K+" reads "+Na+/K" and "5 mg/kg" reads "mg/kg 5". Isolating each term keeps its order.
 */

const START_ISOLATE = '\u2066';
const END_ISOLATE = '\u2069';

const ARABIC_LETTER = /[\u0621-\u064a]/;
const INLINE_TAG = '<\\/?(?:su[bp]|[biu]|em|strong)>';
/** What no term runs across: TeX, and every tag but those that a term can hold. */
const BOUNDARY = new RegExp(
  String.raw`(\\\(.*?\\\)|\\\[.*?\\\]|\$\$.*?\$\$|(?!${INLINE_TAG})<[^<>]*>)`,
  's',
);
const NOT_ARABIC = /[^\u0600-\u06ff\n]+/g;
/** A sentence's own spaces and punctuation around a term belong to the sentence. */
const LEAD = /^(?:[\s.,:;!?"«»()[\]]|[-–](?=\s)|&nbsp;)*/;
const TAIL_CHARACTER = /[\s.,:!?"«»([]/;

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
  for (; end > start; end--) {
    const last = run.charAt(end - 1);
    if (last === ')' && unopened > 0) unopened--;
    else if (!TAIL_CHARACTER.test(last)) break;
  }
  return end;
}
