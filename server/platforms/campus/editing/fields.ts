/** A question as its form holds it. */

import { FILE_ATTRIBUTE, NOTE_ATTRIBUTE } from '#contract/constants';
import type { QuestionFields } from '#contract/content';
import { sanitise } from '../../../html/sanitise';
import type { Sketch } from '../formats/format';
import { htmlIn } from '../formats/losses';
import type { QuestionDraft } from '../questions/question';

/** Recordings, links to files and folded text, which the form's editor would drop. */
const BEYOND_THE_FORM = new RegExp(`${FILE_ATTRIBUTE}=|${NOTE_ATTRIBUTE}=|<details`);

/** With the HTML as its file has it. Null for a type that has no form. */
export function fieldsOf({
  body,
  stemHtml,
  generalFeedbackHtml,
}: QuestionDraft): QuestionFields | null {
  const texts = { stem: stemHtml, feedback: generalFeedbackHtml };
  switch (body.type) {
    case 'multichoice':
    case 'multiselect':
    case 'truefalse': {
      const choices = body.options.map(({ html, credit, feedbackHtml }) => ({
        text: html,
        credit,
        feedback: feedbackHtml,
      }));
      return { type: body.type, ...texts, choices };
    }
    case 'shortanswer': {
      const choices = body.accepted.map(({ pattern, credit, feedbackHtml }) => ({
        text: pattern,
        credit,
        feedback: feedbackHtml,
      }));
      return { type: body.type, ...texts, choices };
    }
    case 'essay':
    case 'description':
      return { type: body.type, ...texts, choices: [] };
    default:
      return null;
  }
}

export function fitsTheForm(draft: QuestionDraft): boolean {
  return !htmlIn(draft).some((html) => BEYOND_THE_FORM.test(sanitise(html)));
}

export function fieldsOfSketch({
  stemHtml,
  choicesHtml,
  generalFeedbackHtml,
}: Sketch): QuestionFields {
  const choices = choicesHtml.map((text) => ({ text, credit: 0, feedback: '' }));
  return { type: 'multichoice', stem: stemHtml, choices, feedback: generalFeedbackHtml };
}

/** Fields that no reader will take for a whole question, so that they wait in the file to be mended. */
export function withoutKey({ stem, choices, feedback }: QuestionFields): QuestionFields {
  const kept = choices.map((choice) => ({ ...choice, credit: 0 }));
  while (kept.length < 2) kept.push({ text: '', credit: 0, feedback: '' });
  return { type: 'multichoice', stem, choices: kept, feedback };
}

export function mapHtml(fields: QuestionFields, change: (html: string) => string): QuestionFields {
  const { type, stem, choices, feedback } = fields;
  return {
    type,
    stem: change(stem),
    choices: choices.map((choice) => ({
      text: type === 'shortanswer' ? choice.text : change(choice.text),
      credit: choice.credit,
      feedback: change(choice.feedback),
    })),
    feedback: change(feedback),
  };
}

/** Text that was not touched goes back as its file had it, since ids follow from it. */
export function keepUntouched(
  edited: QuestionFields,
  original: QuestionFields | null,
): QuestionFields {
  const asFiled = new Map<string, string>();
  if (original) {
    const { stem, choices, feedback } = original;
    for (const html of [stem, feedback, ...choices.flatMap((one) => [one.text, one.feedback])]) {
      asFiled.set(sanitise(html), html);
    }
  }
  asFiled.set('', '');
  return mapHtml(edited, (html) => asFiled.get(html) ?? sanitise(html));
}
