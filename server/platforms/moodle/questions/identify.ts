import { parse, type HTMLElement } from 'node-html-parser';
import { digest } from '../../../security/digest';
import { contentOf } from '../site/html';
import { essenceOf } from './content';
import { BLANK } from './controls';
import type { DrawnQuestion, Reading } from './question-type';
import { hasVariants } from './variants';

/** Moodle's types that have been read in the same way, and so named, since the first release. */
const ALWAYS_READ = [
  'description',
  'gapselect',
  'match',
  'multichoice',
  'shortanswer',
  'truefalse',
];
const EXTRAS = '.feedbacktrigger, .feedbackspan, .im-controls, .answer .specificfeedback';

/**
 * Only the flag carries the bank's id for a question. Without flags, its content has to do. Reading
 * takes a question apart, so this is called before that, and what it gives is called after.
 */
export function identifierOf(flagData: string | undefined, { type, body }: DrawnQuestion) {
  const bankId = new URLSearchParams(flagData).get('qid');
  const isVariant = hasVariants(type);
  const byContent = (stemHtml: string, ids: string[] = []) =>
    digest('moodle content', bankId || type, essenceOf(stemHtml), ...ids.sort());
  const inBank = bankId ? digest('moodle question', bankId) : undefined;
  const former = inBank ?? (ALWAYS_READ.includes(type) ? undefined : byContent(unreadStem(body)));

  return ({ choices = [], parts = [], idStemHtml, stemHtml }: Reading) => {
    if (inBank && !isVariant) return { id: inBank, isVariant };
    const ids = [...choices, ...parts].map(({ _id }) => _id);
    const id = byContent(idStemHtml ?? stemHtml, ids);
    return { id, isVariant, formerId: former === id ? undefined : former };
  };
}

/** All that the first release made an id from, for a type that it could not read. */
function unreadStem(body: HTMLElement): string {
  const copy = parse(body.innerHTML);
  for (const extra of copy.querySelectorAll(EXTRAS)) extra.remove();
  for (const box of copy.querySelectorAll('select, input[type=text]')) box.replaceWith(BLANK);
  return contentOf(copy.querySelector('.qtext') ?? copy);
}
