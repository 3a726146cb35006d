import { expect, test } from 'vitest';
import { carryOver } from '../../../server/services/attempts/carry-over';
import { withIdsAsSubmitted } from '../../../server/services/attempts/corrected-choices';

const asked = (fields) => ({
  id: 'q',
  slot: 1,
  state: 'answerable',
  stemHtml: 'Q',
  choices: [],
  parts: [],
  answer: null,
  ...fields,
});
const right = (question, answer) => ({ ...question, answer, review: { verdict: 'correct' } });
const labelled = (ids) => Object.entries(ids).map(([_id, displayLabel]) => ({ _id, displayLabel }));

test('a right answer is not carried over to rows that it does not fill', () => {
  const rows = (...ids) =>
    asked({ type: 'match', parts: ids.map((_id) => ({ _id, choices: ['a'] })) });
  expect(carryOver([right(rows('one'), { placed: { one: 'a' } })], [rows('one', 'two')])).toEqual(
    [],
  );
});

test("a corrected item keeps its id in a submit's reply, wherever the answer has moved it", () => {
  const open = { questions: [asked({ choices: labelled({ old: 'Ileum', b: 'Jejunum' }) })] };
  const ended = { questions: [asked({ choices: labelled({ b: 'Jejunum', fresh: 'Ileum' }) })] };
  const entry = (id) => ({ ordered: ['b', id], question: { partReviews: { [id]: {} } } });
  expect(withIdsAsSubmitted({ data: [entry('fresh')] }, open, ended).data).toEqual([entry('old')]);
});
