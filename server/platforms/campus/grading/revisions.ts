import { isDeepStrictEqual } from 'node:util';
import type { KeyChange } from '#contract/grading';
import { rulesOf, shufflesChoices, type CampusQuestion } from '../questions/question';
import { rounded } from '../questions/question-type';
import { choicesOf, formOf, isSameKey, keyOf, withKey } from './keys';
import { keyHtmlOf } from './questions';

/** How a question that was sat differs from the one in the folder now. */
export interface Revision {
  was: CampusQuestion;
  now: CampusQuestion;
  edit: KeyChange['edit'];
  /** What the student was asked, with today's key. It is `was` if the two do not fit. */
  revised: CampusQuestion;
  /** Otherwise only weights may differ, which the answers given have to tell. */
  isKeyChanged: boolean;
}

const PROSE = /^(stemHtml|\w*[fF]eedbackHtml)$/;

/** Also without what differs only because the question has moved to a file of another format. */
function withoutProse({ weight = 1, ...question }: CampusQuestion): unknown {
  const text = JSON.stringify({ ...question, weight }, (name, value: unknown) => {
    if (PROSE.test(name) || (name === 'keepsOrder' && value === false)) return undefined;
    return name === 'credit' ? rounded(Number(value)) : value;
  });
  return JSON.parse(text);
}

/** All that an answer refers to. Choices that stay put may name each other, so their order counts. */
function offerOf(question: CampusQuestion): string {
  const { body } = question;
  const rules = rulesOf(body);
  const ids = choicesOf(body).map(({ _id }) => _id);
  const parts = (rules.parts?.(body) ?? []).map(({ _id, choices }) => [_id, choices.toSorted()]);
  const offered = shufflesChoices(question, true) ? ids.sort() : ids;
  return JSON.stringify([body.type, offered, parts.sort(), rules.payload?.(body)]);
}

/** Null if it is graded as it was, or is no longer there. */
export function compare(was: CampusQuestion, now: CampusQuestion | undefined): Revision | null {
  if (!now || isDeepStrictEqual(withoutProse(was), withoutProse(now))) return null;
  const { body } = was;
  const isKeyChanged =
    formOf(body) === 'fixed'
      ? keyHtmlOf(body) !== keyHtmlOf(now.body)
      : !isSameKey(body, keyOf(body), keyOf(now.body));
  const facts = { was, now, isKeyChanged };

  if (offerOf(was) === offerOf(now)) {
    // A new "not" in the stem would rightly turn the key round, but only for those who read it.
    const edit = was.stemHtml === now.stemHtml ? 'key' : 'reworded';
    return { ...facts, edit, revised: { ...now, stemHtml: was.stemHtml } };
  }
  if (!isKeyChanged) return null;
  const offered = new Set(choicesOf(body).map(({ _id }) => _id));
  const right = keyOf(now.body);
  if ('options' in body && body.type === now.body.type && right.every((id) => offered.has(id))) {
    const revised = { ...now, stemHtml: was.stemHtml, body: withKey(body, right) };
    return { ...facts, edit: 'reworded', revised };
  }
  return { ...facts, edit: 'rebuilt', revised: was };
}
