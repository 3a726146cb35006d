/** The row that says what each column of a table of questions holds. */

import { latinDigits } from '#contract/digits';
import { readLetter, readNumber } from './lines';

export interface Columns {
  stem: number;
  /** In the order of their labels. */
  choices: number[];
  /** Set where one cell holds all the choices. */
  list?: number;
  /** Set where the choices are headed "Wrong answer", so that the key column holds the right one. */
  areWrong: boolean;
  keys: number[];
  feedback: number[];
  number?: number;
  isArabic: boolean;
}

const STEM =
  /^(?:questions?(?: (?:text|stem|title|body))?|stem|q|mcq|statement|prompt|(?:نص )?(?:ال)?سؤال|الاسئله|العباره)$/;
const NUMBER =
  /^(?:#|n|no|num|number|s ?n|serial|(?:q|question) ?(?:no|num|number|#)|م|رقم|الرقم|رقم السؤال)$/;
const KEY =
  /^(?:(?:the )?(?:correct|right|model|best) ?(?:answers?|options?|choices?|ans)?(?: letter| number| no| text)?|answers?(?: key| letter)?|ans|key|solution|(?:رقم |رمز |حرف )?(?:(?:ال)?اجابه|الجواب|الحل|الاختيار(?= )|الخيار(?= ))(?: (?:ال)?صحيحه?| النموذجيه)?|مفتاح الاجابه)$/;
const FEEDBACK =
  /^(?:(?:answer |general )?(?:explanations?|feedback|rationale)|(?:ال)?(?:شرح|تفسير|تعليل)(?: الاجابه)?)$/;
const LIST = /^(?:options|choices|الاختيارات|الخيارات|البدائل)$/;
const WRONG =
  /^(?:(?:wrong|incorrect)(?: answer| option| choice)?|distractor|(?:ال)?اجابه (?:ال)?خاطئه) ?\S?$/;
const CHOICE = /^(?:options?|opt|op|choice|answer|ans|(?:ال)?(?:اختيار|خيار|اجابه|بديل))? ?(\S+)$/;
const ORDINALS = ['الاول', 'الثاني', 'الثالث', 'الرابع', 'الخامس', 'السادس'];

/** Null unless the cells head a column of questions and one of choices or keys. */
export function readHeadings(cells: string[]): Columns | null {
  const names = cells.map(fold);
  const all = (pattern: RegExp) => names.flatMap((name, at) => (pattern.test(name) ? at : []));
  // "Q" may head the numbers, beside "Question".
  const stems = all(STEM);
  const stem = stems.find((at) => names[at] !== 'q') ?? stems[0];
  if (stem === undefined) return null;

  const places = names.flatMap((name, at) => {
    const place = at === stem ? null : placeIn(name);
    return place === null ? [] : { at, place };
  });
  const ordered = places.sort((a, b) => a.place - b.place).filter(({ place }, at) => place === at);
  const wrong = all(WRONG);
  const areWrong = ordered.length < 2 && wrong.length > 0;
  const choices = areWrong ? wrong : ordered.map(({ at }) => at);
  const [keys, [list]] = [all(KEY), all(LIST)];
  if (choices.length < 2 && keys.length === 0 && list === undefined) return null;
  const number = all(NUMBER)[0] ?? stems.find((at) => at !== stem);
  const isArabic = /(?:^| )ا$/.test(names[choices[0] ?? -1] ?? '');
  return { stem, choices, list, areWrong, keys, feedback: all(FEEDBACK), number, isArabic };
}

function placeIn(name: string): number | null {
  const label = CHOICE.exec(name)?.[1] ?? '';
  const ordinal = ORDINALS.findIndex(
    (word) => label === word || label === `${word}ه` || label === `${word}ي`,
  );
  return ordinal >= 0 ? ordinal : (readLetter(label) ?? readNumber(label));
}

function fold(cell: string): string {
  return latinDigits(cell.slice(0, 80).toLowerCase())
    .replace(/[\u064b-\u0652ـ]/g, '')
    .replace(/[أإآ]/g, 'ا')
    .replaceAll('ة', 'ه')
    .replaceAll('ى', 'ي')
    .replace(/(?<=\S\s?)\([^)]{2,}\)/g, '')
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .trim();
}
