/** What a paper has around its questions: rules, page numbers, headings and instructions. */

import { asks, readQuestionNumber, type Line } from './lines';
import { EMBEDDED, styleThrough } from './text';

const RULE = /^(?:[-_=*~–—ـ─━═➖•] ?){3,}$/;
const PAGE =
  /^(?:(?:page|(?:ال)?صفحة) [\d٠-٩]+(?: ?(?:of|\/|من) ?[\d٠-٩]+)?|\d+ ?\| ?p ?a ?g ?e|- ?\d{1,3} ?-|-- \d+ of \d+ --)$/i;
const SECTION =
  /^(?:(?:section|part|chapter|unit|module|paper|lecture) \(?(?:[a-h]|[ivx]{1,4}|\d{1,2}|one|two|three|four|five)\)?|(?:القسم|الجزء|الفصل|الباب|الوحدة|المحاضرة) (?:ال\S+|[\d٠-٩]+|\(?[أبجد]\)?))(?: ?[:.(–—-].{0,80})?$/i;
const INSTRUCTION =
  /^(?:(?:[ivx]{1,3}|أولا|ثانيا|ثالثا)ً? ?[.):-] ?)?(?:(?:choose|select|circle|mark) (?:the |only )?(?:one |single )?(?:(?:most |best |correct |right |appropriate )+)answers?(?: for each question| (?:in|from|for) (?:each of )?the following(?: questions)?)?|answer (?:all|the following)(?: the| of the following)? questions|multiple[ -]choice questions|mcqs|اختر ال[إا]جاب[ةه] الصحيح[ةه](?: مما يلي| مما يأتي| فيما يلي)?)(?: \(.{1,40}\))?[.:]?$/i;
const FAREWELL =
  /^\W{0,9}(?:good luck|best (?:wishes|of luck)|(?:the )?end(?: of (?:the )?(?:exam|paper|questions|test))?|(?:مع )?(?:تمنياتي |تمنياتنا |أطيب التمنيات )?بالتوفيق(?: والنجاح)?|انتهت الأسئلة)[^\p{L}\d]{0,9}$/iu;
const CASE =
  /\b\d+[ -](?:year|month|week|day)s?[ -]old\b|\b(?:patient|man|woman|child|infant|boy|girl)\b.{0,80}\b(?:presents?|presented|has|had|is|was|came|comes|complain\w*)\b|^case\b|\bquestions? \d+ ?(?:[-–&,]|to|and) ?\d+|مريض|يبلغ من العمر|تبلغ من العمر/i;
const MAX_LENGTH = 200;
const MAX_HEADING_WORDS = 8;

export function isRule({ text }: Line): boolean {
  return text.length < MAX_LENGTH && RULE.test(text);
}

export function isPageNumber({ text, isMargin }: Line): boolean {
  return isMargin ?? PAGE.test(text);
}

/** Whether a line is part of no question, wherever it stands. */
export function isFurniture(line: Line): boolean {
  if (line.isMargin) return true;
  if (line.text.length > MAX_LENGTH || asks(line) || line.text.includes(EMBEDDED)) return false;
  if (line.isHeading && !line.label && !readQuestionNumber(line) && !isCase(line)) return true;
  return [RULE, PAGE, SECTION, INSTRUCTION, FAREWELL].some((sign) => sign.test(line.text));
}

/** A few words with no full stop, which are a heading only if a question plainly starts below. */
export function mayBeHeading(line: Line): boolean {
  const { text } = line;
  const isShort =
    text.length < MAX_LENGTH && text.split(' ', MAX_HEADING_WORDS + 1).length <= MAX_HEADING_WORDS;
  return isFurniture(line) || (isShort && !/[.?؟,\ufffc]$/.test(text) && !isCase(line));
}

export function isBoldHeading(line: Line): boolean {
  return mayBeHeading(line) && styleThrough(line, 'bold') === true;
}

/** Whether a line reads as the clinical case that a question is about. */
export function isCase({ text }: Line): boolean {
  return CASE.test(text.slice(0, 1000));
}

export function isAboutTheExam({ text }: Line): boolean {
  return /answer|question|exam|marks?\b|time\b|name\b|إجاب|أسئل|سؤال|امتحان|اختبار|درج|زمن/i.test(
    text,
  );
}
