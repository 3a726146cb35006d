import { parse } from 'node-html-parser';
import type { FilledKey } from '#contract/kinds/filled';
import type { PartReview, Verdict } from '#contract/questions';
import { cleanHtml, contentOf, hasClass } from '../site/html';
import type { ClozePart } from './cloze-parts';
import { essenceOf } from './content';
import { verdictByClass } from './verdicts';

// Only its English words tell Moodle's lines apart. What a site has reworded stays as feedback.
const MARKS = /(?:^|<br>|<div>)Mark (-?[\d.,]+) out of ([\d.,]+)(?:<\/div>(?:<br>)?|$)/;
const KEY = /^(?:(.*)<br>)?The correct answer is: (.*)$/s;

export interface ReviewedPart {
  review: PartReview;
  key?: FilledKey[string];
}

/** What Moodle says of one part of a cloze. Null if it says nothing. */
export function reviewPart(part: ClozePart, siteUrl: string): ReviewedPart | null {
  const isInline = part.control === 'text' || part.control === 'menu';
  const { verdict, said, onPicks } = isInline ? readPopUp(part, siteUrl) : readOutcome(part);
  if (!verdict && !said && !onPicks) return null;

  const [, earned, outOf] = MARKS.exec(said) ?? [];
  const rest = said.replace(MARKS, '');
  const [, feedback = '', keyHtml] = KEY.exec(rest) ?? [undefined, rest];
  const toNumber = (text: string) => Number(text.replace(',', '.'));
  const review: PartReview = {
    verdict: part.held === undefined ? 'unanswered' : verdict,
    marks: earned && outOf ? { earned: toNumber(earned), outOf: toNumber(outOf) } : undefined,
    displayFeedback: onPicks + feedback || undefined,
    displayCorrectAnswer: keyHtml,
  };
  // A wrong tick can cancel a right one, which only the marks tell.
  if (verdict === 'partial' && review.marks && review.marks.earned <= 0)
    review.verdict = 'incorrect';
  return { review, key: keyHtml === undefined ? undefined : keyIn(keyHtml, part) };
}

/** A box or menu has a pop-up, whose first line is the verdict in words if that is shown. */
function readPopUp({ frame, input }: ClozePart, siteUrl: string) {
  const trigger = frame.querySelector('.feedbacktrigger');
  const packed = trigger?.getAttribute('data-content') ?? trigger?.getAttribute('data-bs-content');
  const holder = packed ? parse(cleanHtml(packed, siteUrl)) : frame;
  const lines = contentOf(holder.querySelector('.feedbackspan'));
  const verdict = verdictByClass(input);
  return { verdict, said: verdict ? lines.replace(/^[^<]*(<br>|$)/, '') : lines, onPicks: '' };
}

/** A group marks each pick, and has its marks and key in a block after it. */
function readOutcome({ frame, options }: ClozePart) {
  const rows = options.filter(({ isPicked }) => isPicked).map(({ row }) => row);
  const notes = rows.map((row) => contentOf(row?.querySelector('.specificfeedback')));
  const next = frame.nextElementSibling;
  return {
    verdict: overall(rows.map(verdictByClass)),
    said: next && hasClass(next, 'outcome') ? contentOf(next) : '',
    onPicks: notes.map((note) => note && `<div>${note}</div>`).join(''),
  };
}

function overall(verdicts: (Verdict | null)[]): Verdict | null {
  const [first = null] = verdicts;
  return verdicts.every((verdict) => verdict === first) ? first : 'partial';
}

/** Undefined where the words could mean more than one choice. */
function keyIn(html: string, { control, options }: ClozePart): ReviewedPart['key'] {
  const named = parse(html);
  if (control === 'text') return { text: named.text.trim() };
  // A menu shows its choices as plain text, and the key keeps their markup.
  const wordsOf = (label: string) =>
    control === 'menu' ? parse(label).text.replace(/\s+/g, ' ').trim() : essenceOf(label);
  const labels =
    control === 'checkboxes'
      ? (named.querySelector('ul')?.children ?? []).map(({ innerHTML }) => innerHTML)
      : [html];
  const found = labels.map((label) =>
    options.filter(({ displayLabel }) => wordsOf(displayLabel) === wordsOf(label)),
  );
  const isClear = found.length > 0 && found.every(({ length }) => length === 1);
  return isClear ? { choices: found.flat().map(({ _id }) => _id) } : undefined;
}
