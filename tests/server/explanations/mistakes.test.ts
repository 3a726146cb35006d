import { expect, test } from 'vitest';
import { FILES, startExplainerSite } from '../../support/explainer/explainer-site';

const idOf = (items, label) => items.find(({ displayLabel }) => displayLabel === label)._id;
const askAbout = (student, slot, answer) => student.ask(slot, { answer: JSON.stringify(answer) });
const choosing = (student, label) => ({ chosen: idOf(student.questionIn(1).choices, label) });

test('all who made one mistake share its explanation, which names nobody', async () => {
  const { reviewer, service } = await startExplainerSite();
  const salma = await reviewer('salma', 'AV node');
  const omar = await reviewer('omar', 'AV node');
  service.replyNext({ pieces: ['Hmm.</think>', 'On the AV node'] }, { pieces: ['On the fibres'] });

  await askAbout(salma, 1, choosing(salma, 'AV node'));
  expect((await askAbout(omar, 1, choosing(omar, 'AV node'))).body.content).toBe('On the AV node');
  // As in practice, where the answer is not the one given in the quiz.
  const inPractice = await askAbout(omar, 1, choosing(omar, 'Purkinje fibres'));
  expect(inPractice.body.content).toBe('On the fibres');

  const [first, second, ...others] = service.requests.map(({ body }) => body.messages[1].content);
  expect(others).toEqual([]);
  expect(first).toMatch(/## The student's answer\n- AV node\n.*It only delays/s);
  expect(second).toContain("## The student's answer\n- Purkinje fibres");
  expect(second).not.toContain('It only delays');
  expect(JSON.stringify(service.requests)).not.toMatch(/salma|omar/i);

  for (const [slot, answer] of [
    [3, { written: 'Salma says the vena cava' }],
    [1, { chosen: 'no-such-choice' }],
    [1, { chosen: null }],
  ]) {
    expect((await askAbout(salma, slot, answer)).body.code).toBe('invalid_answer');
  }
  expect((await salma.ask(1, { answer: '{' })).status).toBe(400);

  await omar.start();
  const whileSitting = await askAbout(omar, 1, choosing(omar, 'AV node'));
  expect(whileSitting.body.code).toBe('explanation_not_allowed');
});

test('half a matching is told row by row, after its case', async () => {
  const gift =
    'A man of 70 faints.\n\nMatch. {=SA node -> Starts =AV node -> Delays =Bundle -> Conducts}';
  const files = { ...FILES, 'Physiology/Heart.gift': gift };
  const { reviewer, service } = await startExplainerSite({ files });
  const salma = await reviewer('salma');
  const { parts, choices } = salma.questionIn(2);
  await askAbout(salma, 2, { placed: { [idOf(parts, 'SA node')]: idOf(choices, 'Delays') } });
  const asked = service.requests[0].body.messages[1].content;
  expect(asked).toContain('A man of 70 faints.\n\n## Question');
  expect(asked).toContain(
    "## The student's answer\n- AV node → (left empty)\n- Bundle → (left empty)\n- SA node → Delays",
  );
});

test("a mock's questions are explained once it has ended, and not while it runs", async () => {
  const { reviewer, service } = await startExplainerSite();
  const salma = await reviewer('salma', 'SA node');
  await salma.post('study/import', {});
  const request = { scope: {}, count: 3, minutes: 5, timeZone: 'UTC' };
  const { _id: attempt } = (await salma.post('study/mocks', request)).body;
  const answer = JSON.stringify(choosing(salma, 'AV node'));

  for (const query of [{ attempt }, { attempt, answer }, {}]) {
    expect((await salma.ask(1, query)).body.userMessage).toMatch(/Finish that mock first/);
  }
  await salma.post(`attempts/finish/${attempt}`, {});
  expect((await salma.ask(1, { attempt, answer })).status).toBe(200);
  expect(service.requests).toHaveLength(1);
  expect(service.requests[0].body.messages[1].content).toContain('answer\n- AV node');

  await salma.start();
  expect((await salma.ask(1, { attempt })).body.userMessage).toMatch(/Finish that attempt first/);
});
