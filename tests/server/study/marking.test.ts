import { expect, test } from 'vitest';
import { asChecked, markAnswer } from '#contract/practice';
import { startCampus } from '../../support/server/campus';
import { expectOk } from '../../support/server/test-server';
import { studyOf } from './studying';

const gift = `
Wrist drop?{=Radial#Yes. ~%50%Posterior cord#Too high. ~Ulnar#That claws the hand.}

Which are carpal?{~%75%Lunate#In the first row. ~%25%Hamate ~%-100%Talus#In the foot.}

Pair them.{=Femur -> Thigh =Ulna -> Forearm =Tibia -> Leg}

Blood pH?{#7.4:0.05}

Body temperature?{#=37:0.5 =%50%37:2}
`;
const xml = `<quiz>
<question type="gapselect"><questiontext><text>Missing: the [[1]] makes [[2]].</text></questiontext>
  <selectoption><text>liver</text><group>1</group></selectoption>
  <selectoption><text>bile</text><group>1</group></selectoption></question>
<question type="shortanswer"><questiontext><text>Skip lesions?</text></questiontext><usecase>0</usecase>
  <answer fraction="100"><text>Crohn's disease</text></answer></question>
<question type="cloze"><questiontext><text>Potassium is {1:NM:=4.2:0.8}, which is
  {1:MC:=normal~%50%safe#Say more.~high}.</text></questiontext></question>
</quiz>`;

test('practice marks every answer that the key of a blank attempt can settle', async () => {
  const { signIn } = await startCampus({ files: { 'a.gift': gift, 'b.xml': xml } });
  const client = await signIn('student');
  const level = { 'x-rounds-level': '1' };
  const student = {
    get: (path) => client.get(path, level),
    post: (path, body) => client.post(path, body, level),
  };
  for (const quiz of ['a.gift', 'b.xml']) {
    const attempt = expectOk(await student.post('attempts/start', { quiz }));
    expect(JSON.stringify(attempt)).not.toMatch(/choiceReviews|Too high|isOnly/);
    expectOk(await student.post(`attempts/finish/${attempt._id}`, {}));
  }
  const study = studyOf(student);
  await study.importAll();

  /** `answerWith` is given the ids of the question's choices and rows, by their labels. */
  async function practise(search, answerWith) {
    const { question } = expectOk(await study.open(await study.idOf(search)));
    const labelled = [...question.choices, ...question.parts];
    const answer = answerWith(
      Object.fromEntries(labelled.map((one) => [one.displayLabel, one._id])),
    );
    const marking = markAnswer(question, answer);
    return marking && { ...asChecked(question, 1, answer, marking.verdict), ...marking };
  }
  const pick = (label) => practise('wrist', (ids) => ({ chosen: ids[label] }));
  const tick = (...labels) =>
    practise('carpal', (ids) => ({ selected: labels.map((one) => ids[one]) }));
  const write = async (search, written) => (await practise(search, () => ({ written })))?.verdict;

  expect(await Promise.all(['Radial', 'Posterior cord', 'Ulnar'].map(pick))).toMatchObject([
    { verdict: 'correct', credit: 1, displayFeedback: 'Yes.' },
    { verdict: 'partial', credit: 0.5, displayFeedback: 'Too high.' },
    { verdict: 'incorrect', credit: 0, displayFeedback: 'That claws the hand.' },
  ]);
  expect(await tick('Lunate')).toMatchObject({ verdict: 'partial', credit: 0.75 });
  expect(await tick('Hamate', 'Talus')).toMatchObject({
    verdict: 'incorrect',
    displayFeedback: '<ul><li>Talus: In the foot.</li></ul>',
  });

  const pair = (last) =>
    practise('pair', (ids) => ({
      placed: { [ids.Femur]: ids.Thigh, [ids.Ulna]: ids.Forearm, [ids.Tibia]: ids[last] },
    }));
  expect(await pair('Leg')).toMatchObject({ verdict: 'correct' });
  expect(await pair('Thigh')).toMatchObject({ verdict: 'partial', credit: 2 / 3 });
  const gaps = await practise('missing', (ids) => ({
    placed: { gap1: ids.liver, gap2: ids.bile },
  }));
  expect(gaps.verdict).toBe('correct');

  for (const near of ['7.4', '7.35', '7,45', '٧٫٤'])
    expect(await write('blood', near)).toBe('correct');
  expect(await write('blood', '7.46')).toBe('incorrect');
  expect(await write('blood', 'about 7.4')).toBeUndefined();
  // It earns half, by a range that no review shows.
  expect(await write('temperature', '38')).toBeUndefined();
  expect(await write('lesions', 'crohn’s  Disease')).toBe('correct');
  expect(await write('lesions', 'Crohn')).toBeUndefined();

  const cloze = await practise('potassium', (ids) => ({ filled: { gap1: '4', gap2: ids.safe } }));
  expect(cloze).toMatchObject({
    credit: 0.75,
    partReviews: {
      gap1: { verdict: 'correct' },
      gap2: { verdict: 'partial', displayFeedback: 'Say more.' },
    },
  });
});
