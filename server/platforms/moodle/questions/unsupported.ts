import type { HTMLElement } from 'node-html-parser';
import { escapeHtml } from '../../../html/text';
import { contentOf } from '../site/html';
import { BLANK, valueOf } from './controls';
import { writtenKey } from './key';
import type { DrawnQuestion, Reading } from './question-type';

/** Enough to recognise a question that can only be answered on Moodle's own page. */
export function readUnsupported({ body, stem, controls, keySentence }: DrawnQuestion): Reading {
  const feedbackHtml = feedbackOnParts(body);
  for (const extra of body.querySelectorAll('.feedbacktrigger, .feedbackspan, .im-controls')) {
    extra.remove();
  }
  for (const { element } of controls) {
    const isBox = element.tagName === 'SELECT' || element.getAttribute('type') === 'text';
    if (isBox) element.replaceWith(BLANK);
  }
  // A cloze has no stem of its own: its text and its boxes are one.
  const stemHtml = contentOf(stem ?? body);
  return { stemHtml, answer: null, key: { ...writtenKey(keySentence), feedbackHtml } };
}

/** A cloze keeps the verdict and key of each part in a pop-up beside it. */
function feedbackOnParts(body: HTMLElement): string {
  const items = body.querySelectorAll('.subquestion').flatMap((part) => {
    const popUp = part.querySelector('.feedbacktrigger');
    const feedback = popUp?.getAttribute('data-content') ?? popUp?.getAttribute('data-bs-content');
    const box = part.querySelector('select, input');
    if (!feedback || !box) return [];
    const given = box.tagName === 'SELECT' ? box.querySelector('[selected]')?.text : valueOf(box);
    return [`<li><strong>${escapeHtml(given?.trim() ?? '') || BLANK}</strong>: ${feedback}</li>`];
  });
  return items.length > 0 ? `<ol>${items.join('')}</ol>` : '';
}
