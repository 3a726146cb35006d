import { expect, test } from 'vitest';
import { loadContent } from '../../../server/platforms/campus/content/load-content';
import { correctKeys, toCorrection } from '../../../server/platforms/campus/grading/corrections';
import { formOf, keyOf, withKey } from '../../../server/platforms/campus/grading/keys';
import { analyse } from '../../../server/platforms/campus/grading/statistics';
import { reviewAnswer } from '../../../server/platforms/campus/questions/review';
import { writeFolder } from '../../support/server/campus';

const load = (gift, yaml = '') => loadContent(writeFolder({ 'A/q.gift': gift, 'A/q.yaml': yaml }));
const questionIn = (gift) => [...load(gift).quizzes.values()][0].questions[0];

test('every editable type in the sample takes another key, and reads it back from its correction', () => {
  const questions = [...loadContent('content').quizzes.values()].flatMap((quiz) => quiz.questions);
  const tried = new Set();
  for (const question of questions.filter(({ body }) => formOf(body) !== 'fixed')) {
    const { id, body } = question;
    const was = keyOf(body);
    expect(keyOf(withKey(body, was))).toEqual(was);
    const wrong = body.options?.find((option) => !was.includes(option.id));
    const right = { parts: was.toReversed(), words: ['other'], numbers: ['-1 ± 2'] }[formOf(body)];
    const correction = toCorrection(question, right ?? [wrong.id], undefined);
    const {
      questions: [corrected],
      problems,
    } = correctKeys([question], { [id]: correction });
    // Reversed, a part may get a choice of another part's group.
    if (problems.length > 0) continue;
    expect(keyOf(corrected.body)).toEqual(right ?? [wrong.id]);
    tried.add(body.type);
  }
  expect([...tried].sort().join(' ')).toBe(
    'dragimage dragwords match multichoice multiselect numerical ordering shortanswer truefalse',
  );
});

test.each([
  ['{#7}', '7.4 ± 0.05', '7.44', 1],
  ['{#7}', '7.35..7.45', '7.46', 0],
  ['{#7}', '-5 - -2', '-3', 1],
  ['{#7}', '٨', '8', 1],
  ['{=ulna =%50%ulnar}', 'radius', 'ulnar', 0.5],
  ['{=ulna =%50%ulnar}', 'ulnar', 'ulnar', 1],
  ['{=ulna =%0%*}', 'radius', 'radius', 1],
  ['{=ulna}', 'radius', 'ulna', 0],
])('%s corrected to %s gives %s a mark of %d', (answers, right, written, mark) => {
  const question = questionIn(`Which? ${answers}`);
  const corrected = { ...question, body: withKey(question.body, [right]) };
  expect(reviewAnswer(corrected, { written }).mark).toBe(mark);
});

test.each(['seven', '9..2', '1..2..3'])('%s is refused as a number', (right) => {
  expect(() => withKey(questionIn('Which? {#7}').body, [right])).toThrow(right);
});

test('a correction that no longer applies is reported, and a malformed one closes its quiz', () => {
  const gift = 'Which? {=One ~Two}';
  const { id } = questionIn(gift);
  const findings = (entry, key = id) => {
    const { problems, notes, quizzes } = load(gift, `keys:\n  ${key}: ${entry}`);
    const [{ available, corrections }] = quizzes.values();
    return [available, corrections.size, ...[...problems, ...notes].map(({ message }) => message)];
  };
  const saying = (words) => expect.stringContaining(words);
  expect(findings('{was: [One], right: [Two]}')).toEqual([true, 1]);
  expect(findings('{was: [Two], right: [One]}')).toEqual([
    true,
    0,
    saying('own key has been changed'),
  ]);
  expect(findings('{was: [One], right: [Six]}')).toEqual([true, 0, saying('no such choice')]);
  expect(findings('{was: [One], right: [Two]}', 'gone')).toEqual([true, 0, saying('reworded')]);
  expect(findings('Two')).toEqual([false, 0, saying('keys must give each question')]);
});

test('discrimination compares the best with the weakest, in a class of ten or more', () => {
  const question = questionIn('Which? {=One ~Two}');
  const of = (credits) =>
    analyse(
      question,
      [...credits].map((credit, score) => ({
        question,
        answer: null,
        credit: Number(credit),
        score,
      })),
    );
  expect(of('0001100111')).toMatchObject({ facility: 0.5, discrimination: 1 });
  expect(of('1111111100').discrimination).toBeCloseTo(-2 / 3);
  expect(of('000111111').discrimination).toBeNull();
});
