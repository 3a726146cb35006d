import { parse } from 'node-html-parser';
import { answerHtml, isBlank } from '#contract/answers';
import type { Choice, Verdict } from '#contract/questions';
import { cleanHtml, contentOf } from '../site/html';
import { essenceOf, withContentIds } from './content';
import { toChoice } from './controls';
import { writtenKey } from './key';
import type { DrawnQuestion, Key, MoodleQuestionType } from './question-type';
import { verdictByClass } from './verdicts';

export const ordering: MoodleQuestionType<'ordering'> = {
  read(question) {
    const { type, body, controls } = question;
    const field = controls.find(({ name }) => name.startsWith('response_'));
    const labels = type === 'ordering' ? body.querySelectorAll('[data-itemcontent]') : [];
    if (!field || labels.length === 0) return null;
    const items = withContentIds(
      labels.map((label) => {
        const row = label.closest('li');
        return {
          value: row?.id ?? '',
          verdict: verdictByClass(row),
          displayLabel: contentOf(label),
        };
      }),
    );
    body.querySelector('.sortablelist')?.closest('.ablock')?.remove();
    const isMarked = items.some(({ verdict }) => verdict);
    const reviews = items.map(({ _id, verdict }) => [_id, { verdict }] as const);
    return {
      choices: items.map(toChoice),
      answer: { ordered: isUntouched(question) ? [] : items.map(({ _id }) => _id) },
      fieldMap: {
        field: field.name,
        shown: items.map(({ value }) => value).join(),
        ...Object.fromEntries(items.map(({ _id, value }) => [_id, value])),
      },
      key: {
        ...keyOf(question, items),
        partReviews: isMarked ? Object.fromEntries(reviews) : undefined,
        feedbackHtml: body.parentNode?.querySelector('.outcome .gradingtype')?.outerHTML,
      },
    };
  },

  /**
   * Moodle cannot forget an order, and marks an untouched question as it stands. So a blank that
   * replaces an order is the order of the choices, which is what the student then sees.
   */
  write({ ordered }, { field = '', shown = '', ...values }, held) {
    if (ordered.length > 0) return { [field]: ordered.map((id) => values[id]).join() };
    return isBlank(held) ? null : { [field]: shown };
  },
};

/** The field always holds an order, so only the count of steps tells. Finishing is a step too. */
function isUntouched({ sequence, state, isOpen, body }: DrawnQuestion): boolean {
  if (state === 'notyetanswered') return sequence === 1;
  // An autosave changes the state, but not the count. An abandoned attempt has no last step.
  if (isOpen || state === 'answersaved') return false;
  // Elsewhere the second step may be a Check, which brings its answer along.
  return sequence <= 2 && body.closest('.deferredfeedback, .deferredcbm') !== null;
}

function keyOf(question: DrawnQuestion, items: (Choice & { verdict: Verdict | null })[]): Key {
  const ordered = question.keySentence ? orderIn(question, items) : confirmedOrder(question, items);
  if (!ordered) return writtenKey(question.keySentence);
  return {
    key: { ordered },
    correctAnswerHtml: answerHtml({ choices: items, parts: [] }, { ordered }),
  };
}

function orderIn({ keySentence, siteUrl }: DrawnQuestion, items: Choice[]): string[] | null {
  const left = [...items];
  const lines = parse(keySentence).querySelectorAll('.correctorder > li');
  const ids = lines.flatMap((line) => {
    // Moodle 4.5 escapes the items' HTML here.
    const readings = [line.innerHTML, cleanHtml(line.text, siteUrl)].map(essenceOf);
    const index = left.findIndex(({ displayLabel }) => readings.includes(essenceOf(displayLabel)));
    return index < 0 ? [] : left.splice(index, 1).map(({ _id }) => _id);
  });
  return left.length === 0 ? ids : null;
}

/** Where the order given is right, Moodle shows the place for the key and leaves it empty. */
function confirmedOrder({ html, state, isMarkedByHand }: DrawnQuestion, items: Choice[]) {
  const isShown = /<div class="rightanswer">\s*<\/div>/.test(html);
  return isShown && state === 'correct' && !isMarkedByHand ? items.map(({ _id }) => _id) : null;
}
