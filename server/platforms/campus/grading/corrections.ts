/** The `keys` of a quiz's YAML, which correct its questions whatever kind of file they are in. */

import { isNode } from 'yaml';
import { z } from 'zod';
import { htmlToText } from '../../../html/text';
import { ContentError, quoted } from '../problems';
import type { CampusQuestion, QuestionBody } from '../questions/question';
import { choicesOf, formOf, isSameKey, keyOf, withKey } from './keys';
import { paragraphs } from './paragraphs';

const QUESTION_HINT_LENGTH = 80;
const MAX_NAME_LENGTH = 200;

const error = 'must give each question a "was" and a "right" list, as Rounds writes them';
const names = z.array(z.string({ error }).min(1, { error }), { error }).min(1, { error });
const correction = z.strictObject(
  {
    /** Only for whoever reads the file. */
    question: z.string({ error }).optional(),
    /** The file's own key when this was written. */
    was: names,
    right: names,
    explanation: z.string({ error }).optional(),
  },
  { error },
);
export type Correction = z.infer<typeof correction>;

/** By question id. */
export const corrections = z.preprocess(
  (value) => (isNode(value) ? (value.toJSON() as unknown) : value),
  z.record(z.string(), correction, { error }),
);

const isTyped = (body: QuestionBody) => formOf(body) === 'words' || formOf(body) === 'numbers';

/** A choice is named by its words, or by its id where they would not tell it from another. */
function namesOfChoices(body: QuestionBody): Map<string, string> {
  const choices = choicesOf(body);
  const texts = choices.map(({ displayLabel }) => htmlToText(displayLabel));
  const isTelling = (text: string) =>
    text !== '' &&
    text.length <= MAX_NAME_LENGTH &&
    texts.indexOf(text) === texts.lastIndexOf(text);
  return new Map(
    choices.map(({ _id }, at) => {
      const text = texts[at] ?? '';
      return [_id, isTelling(text) ? text : _id];
    }),
  );
}

function toNames(body: QuestionBody, key: string[]): string[] {
  const known = namesOfChoices(body);
  return key.map((entry) => known.get(entry) ?? entry);
}

function fromNames(body: QuestionBody, given: string[]): string[] {
  if (isTyped(body)) return given;
  const ids = new Map([...namesOfChoices(body)].map(([id, name]) => [name, id]));
  return given.map((name) => ids.get(name) ?? name);
}

/** What to write so that `asFiled` has this key. Null if it has it already. */
export function toCorrection(
  asFiled: CampusQuestion,
  right: string[],
  explanation: string | undefined,
): Correction | null {
  const { body, stemHtml } = asFiled;
  if (isSameKey(body, keyOf(body), right) && !explanation) return null;
  return {
    question: Array.from(htmlToText(stemHtml)).slice(0, QUESTION_HINT_LENGTH).join(''),
    was: toNames(body, keyOf(body)),
    right: toNames(body, right),
    ...(explanation && { explanation }),
  };
}

/** The questions with their corrections. One lapses when the file's own key is changed. */
export function correctKeys(asFiled: CampusQuestion[], keys: Record<string, Correction> = {}) {
  const problems: string[] = [];
  const notes: string[] = [];
  const applied = new Map<string, { asFiled: CampusQuestion; correction: Correction }>();
  const unused = new Map(Object.entries(keys));
  const subject = (id: string) => `The corrected key of ${quoted(keys[id]?.question ?? id)}`;

  const questions = asFiled.map((question) => {
    const { id, body } = question;
    const wanted = unused.get(id);
    if (!wanted) return question;
    unused.delete(id);
    if (!isSameKey(body, keyOf(body), fromNames(body, wanted.was))) {
      notes.push(`${subject(id)} is not used, since its own key has been changed. Delete it here.`);
      return question;
    }
    try {
      const corrected = { ...question, body: withKey(body, fromNames(body, wanted.right)) };
      applied.set(id, { asFiled: question, correction: wanted });
      const { explanation } = wanted;
      return explanation
        ? { ...corrected, generalFeedbackHtml: paragraphs(explanation) }
        : corrected;
    } catch (fault) {
      if (!(fault instanceof ContentError)) throw fault;
      problems.push(`${subject(id)} is not used. ${fault.message}`);
      return question;
    }
  });
  for (const id of unused.keys()) {
    problems.push(
      `${subject(id)} is not used, since that question has been reworded, moved or removed. Check its key, and delete it here.`,
    );
  }
  return { questions, applied, problems, notes };
}
