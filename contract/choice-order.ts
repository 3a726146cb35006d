import { traitsOf } from './answers';
import type { GradedQuestion } from './questions';

/*
 * The one rule for when choices must keep their order, for a folder's quiz, practice, Anki and the
 * explainer. A needless "yes" only costs a shuffle, and a wrong "no" makes a key false.
 */

const oneOf = (words: string) => `(?:${words.trim().split(/\s+/).join('|')})`;
const wordIn = (...lists: string[]) => new RegExp(`^${oneOf(lists.join(' '))}$`);

// Arabic is spelt here as `wordsOf` folds it: one alef, ه for ة and ي for ى.
const NOUNS = `options? choices? answers? statements? alternatives?
  (?:ال)?(?:اجاب|خيار|اختيار|عبار|جواب|اجوب|بديل|بدائل)(?:ه|ات|ت?ان|ت?ين)?`;
const VERDICTS = `(?:in)?correct true false right wrong
  (?:ال)?(?:صحيح|خاطئ)(?:ه|ت?ان|ت?ين)? صح خطا`;
const AMOUNTS =
  'all none both neither either any each كل كلا كلتا جميع كلاهما كليهما كلتاهما كلتيهما كلها كلهم جميعها جميعهم الكل الجميع';
const EARLIER = 'above previous preceding foregoing aforementioned former latter below following';

const NOUN = wordIn(NOUNS);
const JOINS = wordIn(String.raw`and or nor to through plus , [&+/-] و او ولا الي مع`);
/** Beside one of these, a letter or number is a choice's: "All except C", "2 only". */
const SURE_BEFORE = wordIn(
  NOUNS,
  AMOUNTS,
  'only just except exept expect excluding but not فقط عدا ماعدا الا باستثناء ليس لا',
);
const SURE_AFTER = wordIn(NOUNS, VERDICTS, 'only alone both together but above فقط معا كلاهما');
/** Beside these, only a letter or a list is: "Same as B", but not "A score of 3". */
const MAYBE_BEFORE = wordIn(
  String.raw`the of as in from with than then by like see to and or nor plus [,;:(&+] من مثل في و او مع ثم`,
);
const MAYBE_AFTER = wordIn(
  String.raw`is are and or plus with then followed because [,;:&+] و او مع ثم هما`,
);

const BY_PLACE = [
  `\\b(?:of|${oneOf(AMOUNTS)}|the|as|those|mentioned|listed|stated|given) ${oneOf(EARLIER)}(?: ones?| two| three)?(?:$| [,;:(]| ${oneOf(`are is and but except plus with can may mentioned listed ${VERDICTS}`)}(?: |$))`,
  `\\b(?:of the|all|all the) above\\b|\\babove (?:- )?(?:mentioned|listed)|\\b${oneOf(`${EARLIER} other next`)} (?:two |three )?${oneOf(NOUNS)}\\b`,
  `\\b${oneOf(`${AMOUNTS} one two three`)} (?:of )?(?:these|them|those|the others?|the rest|(?:the |these )?${oneOf(NOUNS)})\\b`,
  `\\b${oneOf(AMOUNTS)} (?:of )?(?:the )?(?:mentioned|listed|given|stated)$|^(?:all|none?) of the \\S+$|^(?:aota|nota|above all)$`,
  `^${oneOf(`${AMOUNTS} الاثنان الاثنين الاثنتان`)}(?: ${oneOf(`are is of the معا ${NOUNS} ${VERDICTS}`)})*$`,
  `(?:^| )(?:[وم]?ما|كلما|اللي) ?(?:تم |هو )?${oneOf('سبق ذكر مذكور تقدم ورد يلي فوق فات')}|اعلاه|ادناه|^لا (?:شيء|شئ)$|^(?:غير|خلاف) ذلك$`,
  `(?:^| )${oneOf(`${NOUNS} ${AMOUNTS}`)} ${oneOf('السابق التالي المذكور الاخري')}`,
].map((source) => new RegExp(source));

type Kind = 'letter' | 'number';

const SERIES: [Kind, string][] = [
  ['letter', 'a b c d e f g h i j k l m n o p q r s t u v w x y z'],
  ['letter', 'ا ب ج|ت د|ث ه'],
  ['number', Array.from({ length: 26 }, (_, index) => index + 1).join(' ')],
  ['number', 'i ii iii iv v vi vii viii ix x'],
  ['number', 'one two three four five six'],
  ['number', 'first|1st|last second|2nd third|3rd fourth|4th fifth|5th sixth|6th'],
  [
    'number',
    'اول|الاول|الاولي|اولا|الاولان|الاولين|الاوليان|اخر|الاخير|الاخيره|الاخيران|الاخيرتان الثاني|الثانيه|ثانيا الثالث|الثالثه|ثالثا الرابع|الرابعه|رابعا الخامس|الخامسه',
  ],
];

/** By word, the place that it names. A later series wins, so "i" is a numeral. */
const LABELS = new Map(
  SERIES.flatMap(([kind, series]) =>
    series
      .split(' ')
      .flatMap((forms, place) => forms.split('|').map((form) => [form, { kind, place }] as const)),
  ),
);

/** In a stem or feedback, only plain words count: "Option B", "The answer is (c)", "B is wrong". */
const IN_PROSE = [
  /\b(?:[Oo]ption|[Cc]hoice)s? \(?(?:[A-H1-9]|[b-h]|a(?=[).,]| and| is)|I{1,3}|IV)(?![\w-])/,
  /\b[Aa]nswers?(?: is| are| ?:)? (?:\(?[A-H](?:[),:]|\.(?! [a-z])|$| is| and| because)|\([a-h]\))/,
  /(?:^|[.;:] )\(?[A-H]\)? is (?:(?:in)?correct|right|wrong|true|false)\b/,
  /\b(?:first|second|third|fourth|last) (?:two )?(?:option|choice)s? (?:is|are) (?:(?:in)?correct|right|wrong|true|false)\b/i,
  /(?:الاجابه|الخيار|الاختيار|الجواب)(?: الصحيحه?)?(?: هي| هو| ?:)? \(?[ابجد](?![ء-ي])/,
];

const ENTITIES: Record<string, string> = { '&amp;': '&', '&#38;': '&' };

function textOf(html: string): string {
  return html
    .replace(/<\/?(?:p|div|br|li|td|th)\b[^<>]*>/gi, ' ')
    .replace(/<[^<>]*>/g, '')
    .replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? ' ')
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}ـ]/gu, (mark, at: number, text: string) =>
      mark === '\u0654' && text[at - 1] === 'ي' ? mark : '',
    )
    .normalize('NFC')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[ةى،؛–—]/g, (letter) => 'هي,;--'.charAt('ةى،؛–—'.indexOf(letter)))
    .replace(/\s+/g, ' ')
    .trim();
}

/** Words and the signs that matter. "7.4", "1/2" and "B12" are each one word. */
function wordsOf(html: string): string[] {
  const text = textOf(html)
    .toLowerCase()
    .replace(/\((\w{1,4}|[ء-ي])\)/g, ' $1 ');
  const words = text.match(/\d+(?:[.:/]\d+|,\d{3})+|[ء-ي]+|[a-z\d]+|\p{L}+|[,;:(&+/%°=-]/gu) ?? [];
  return words.flatMap((word) => {
    // "AB" and "ACD" list letters in their order.
    if (words.length === 1 && /^(?=..)a?b?c?d?e?$/.test(word)) return word.split('');
    // Arabic joins "and" to the word after it, and hurried writers to the one before it too.
    const [, before = '', after = ''] = /^([ابجد]?)و(.+)$/.exec(word) ?? [];
    return LABELS.has(after) && !LABELS.has(word) ? [before, 'و', after].filter(Boolean) : word;
  });
}

/** Each run of labels, such as "A, B and D", with the words on either side of it. */
function* listsIn(words: string[]) {
  for (let at = 0; at < words.length; at++) {
    if (!LABELS.has(words[at] ?? '')) continue;
    const start = at;
    for (let next = at + 1; next < words.length; next++) {
      const word = words[next] ?? '';
      if (LABELS.has(word)) at = next;
      else if (!JOINS.test(word)) break;
    }
    const labels = words.slice(start, at + 1).flatMap((word) => LABELS.get(word) ?? []);
    yield { labels, before: words[start - 1], after: words.slice(at + 1, at + 3) };
  }
}

function namesOthers(html: string, count: number): boolean {
  const words = wordsOf(html);
  const text = words.join(' ');
  if (BY_PLACE.some((pattern) => pattern.test(text))) return true;

  return [...listsIn(words)].some(({ labels, before, after: [after, afterThat = ''] }) => {
    if (!labels.some(({ place }) => place < count)) return false;
    if (NOUN.test(before ?? '') || NOUN.test(after ?? '')) return true;
    const isSureBefore = SURE_BEFORE.test(before ?? '');
    // "Vitamins A and D" and "Types 1 and 2" are labels of something else.
    if (before !== undefined && !isSureBefore && !MAYBE_BEFORE.test(before)) return false;

    const isLetters = labels.every(({ kind }) => kind === 'letter');
    const isSureAfter = SURE_AFTER.test(after ?? '');
    const endsThere = after === undefined || isSureAfter || MAYBE_AFTER.test(after);
    // "1 to 2 weeks" is an amount, but "A and B in turn" is no such thing.
    if (labels.length > 1) {
      return (
        endsThere || ((isLetters || isSureBefore) && labels.every(({ place }) => place < count))
      );
    }
    if (!endsThere) return false;
    if (isSureBefore || isSureAfter || SURE_AFTER.test(afterThat)) return true;
    return (isLetters && words.length > 1) || /^(?:same )?as (?:in )?\S+$/.test(text);
  });
}

/**
 * Whether a choice names others by letter, number, ordinal or place, as "Both 1 and 2" and "All of
 * the above" do, or the stem or feedback in `prose` names one. All of it is HTML.
 */
export function dependsOnOrder(choices: string[], prose: string[] = []): boolean {
  return (
    choices.some((html) => namesOthers(html, choices.length)) ||
    prose.map(textOf).some((text) => IN_PROSE.some((pattern) => pattern.test(text)))
  );
}

/** Whether a reviewed question must be shown again in the order of its review. */
export function keepsOrder(question: GradedQuestion): boolean {
  const { type, choices, displayText, displayFeedback, displayGeneralFeedback } = question;
  const labels = choices.map(({ displayLabel }) => displayLabel);
  const remarks = Object.values(question.choiceReviews ?? {}).map((one) => one.displayFeedback);
  const prose = [displayText, displayFeedback, displayGeneralFeedback, ...remarks];
  return traitsOf(type).listsChoices === true && dependsOnOrder(labels, prose);
}
