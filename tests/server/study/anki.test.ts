import { expect, test } from 'vitest';
import { beginAttempt, startMoodle } from '../../support/moodle/portal';
import { MIXED } from '../../support/moodle/questions';
import { startCampus } from '../../support/server/campus';
import { labelsOf, sit, stopClock } from '../../support/server/student';
import { exportFor, studyOf } from './studying';

async function onCampus() {
  const wait = stopClock();
  const files = {
    'Anatomy/course.yaml': 'name: Anatomy',
    'Anatomy/Limb.yaml': 'id: limb\nname: الطرف العلوي',
    'Anatomy/Limb.gift':
      'Name it. <img src="x.png"> {=Ulna ~Radius ####Medial.}\n\nSo is this. {T}',
    'Anatomy/x.png': 'an x-ray',
  };
  const student = await (await startCampus({ files })).signIn('student');
  await (await sit(student, 'limb')).finish(['Radius', 'True']);
  const study = studyOf(student);
  await study.importAll();
  return { student, study, wait };
}

test('a card has the question and its picture in front, and the key behind', async () => {
  const { student } = await onCampus();
  const { notes, pictures, types } = await exportFor(student, '?only=wrong');
  expect(notes).toHaveLength(1);
  const [{ front, back, deck, mid }] = notes;
  expect(pictures[/src="([^"/]+\.png)"/.exec(front)[1]]).toBe('an x-ray');
  expect(front).toContain('<li>Radius</li>');
  expect(front).not.toContain('Medial.');
  expect(back).toMatch(/Ulna.*Medial\./);
  expect(deck).toBe('Rounds::Anatomy::الطرف العلوي');
  expect(types[mid].flds.map(({ name }) => name)).toEqual(['Front', 'Back']);
});

test('a second export has the same ids and note type and is newer, so Anki updates', async () => {
  const { student, study, wait } = await onCampus();
  const first = await exportFor(student);
  wait(60_000);
  await (await sit(student, 'limb')).finish(['Ulna', 'False']);
  await study.note(await study.idOf('name it'), 'Little finger <side>');
  const second = await exportFor(student);

  const idsOf = ({ notes }) => notes.map(({ guid }) => guid).sort();
  expect(new Set(idsOf(first)).size).toBe(2);
  expect(idsOf(second)).toEqual(idsOf(first));
  expect([second.types, second.pictures]).toEqual([first.types, first.pictures]);
  expect(second.notes[0].mod).toBeGreaterThan(first.notes[0].mod);
  expect(second.notes.map(({ back }) => back).join()).toContain('Little finger &lt;side&gt;');
});

test("each of Moodle's types that has a key makes a card", async () => {
  const { student } = await startMoodle({ quiz: { questions: MIXED } });
  await (await beginAttempt(student)).finish();
  await studyOf(student).importAll();
  const { notes, pictures } = await exportFor(student);
  expect(notes).toHaveLength(8);
  expect(Object.values(pictures)).toEqual(['A film']);
  const bile = notes.find(({ front }) => front.includes('Bile'));
  expect(bile.front).toContain('Bile is made in the […] and kept in the […].');
  expect(bile.back).toContain('[gallbladder]');
});

test('choices that name others keep their order and labels in a quiz, in Study and in Anki', async () => {
  const bones = ['Radius', 'Ulna', 'Fibula', 'Tibia', 'Femur'];
  const answers = [...bones, 'I and II'].map(
    (text, at) => `<answer fraction="${at === 5 ? 100 : 0}"><text>${text}</text></answer>`,
  );
  const files = {
    'roman.xml': `<quiz><question type="multichoice"><questiontext><text>Forearm?</text></questiontext>
      <answernumbering>IIII</answernumbering>${answers.join('')}</question></quiz>`,
    'digits.txt': `Forearm?\n${bones.map((bone, at) => `${at + 1}. ${bone}\n`).join('')}6. Both 1 and 2\nANSWER: 6`,
    'arabic.txt': `الساعد؟\n${bones.map((bone, at) => `${'أبجده'[at]}) ${bone}\n`).join('')}و) أ و ب صحيحتان\nالإجابة: و`,
  };
  const student = await (await startCampus({ files })).signIn('student');
  const study = studyOf(student);
  for (const [quiz, numbering, marker] of [
    ['roman.xml', 'IIII', 'upper-roman'],
    ['digits.txt', '123', 'decimal'],
    ['arabic.txt', 'abjad', "'ب. '"],
  ]) {
    const sitting = await sit(student, quiz);
    await sitting.finish(['Ulna']);
    await study.importAll();
    const held = await study.get(`questions/${sitting.question(1)._id}`);
    for (const question of [sitting.question(1), held.question]) {
      expect([labelsOf(question).slice(0, 5), question.choiceNumbering]).toEqual([
        bones,
        numbering,
      ]);
    }
    const [{ front }] = (await exportFor(student, `?quiz=${quiz}`)).notes;
    expect(front).toMatch(new RegExp(bones.join('.*')));
    expect(front).toContain(`list-style-type: ${marker}`);
  }
});
