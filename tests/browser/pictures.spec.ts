import { expect, numberedQuiz, PHONE, test } from '../support/browser/fixtures';
import { makeSlides } from '../support/slides';

test.use({ ...PHONE, reducedMotion: 'no-preference' });

const MARKERS = `<quiz><question type="ddmarker"><questiontext><text>Mark it</text></questiontext>
  <file name="b.jpg" alt="Tissue"/><drag><no>1</no><text>Nucleus</text><noofdrags>1</noofdrags></drag>
  <drop><no>1</no><shape>circle</shape><coords>900,400;40</coords><choice>1</choice></drop></question>
  <question type="truefalse"><questiontext format="html"><text><![CDATA[<img src="a.jpg" alt="Slide">]]></text></questiontext>
  <answer fraction="100"><text>true</text></answer><answer fraction="0"><text>false</text></answer></question></quiz>`;

const widthOf = (picture) => picture.evaluate((image) => image.naturalWidth);

async function open({ rounds, student }, files) {
  const [a, b] = await makeSlides(2, 1200, 800);
  await rounds.startWith({ 'a.jpg': a, 'b.jpg': b, 'quiz.yaml': 'id: quiz', ...files });
  const session = await rounds.signIn();
  const { _id } = await session.call('attempts/start', { quiz: 'quiz' });
  await student.arrive(session, `/attempts/${_id}`);
  return () => session.call(`attempts/finish/${_id}`, {});
}

test('a picture fits the screen, is whole on zoom, and is marked in its own pixels', async ({
  page,
  context,
  rounds,
  student,
}) => {
  const finish = await open({ rounds, student }, { 'quiz.xml': MARKERS });
  const card = student.question(1);
  const [tissue, slide] = [card.getByAltText('Tissue'), student.button('Enlarge: Slide')];
  await expect.poll(() => Promise.all([tissue, slide].map(widthOf))).toEqual([400, 400]);

  await card.getByRole('button', { name: /^Nucleus/ }).tap();
  await tissue.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await tissue.boundingBox();
  await page.touchscreen.tap(x + width * 0.75, y + height / 2);
  await expect(card.getByText('Answer saved')).toBeVisible();
  await student.button('Zoom in', card).tap();
  await expect.poll(() => widthOf(tissue)).toBe(1200);
  await expect(card.getByRole('button', { name: /^Nucleus: 75% from the left/ })).toBeVisible();

  const dialog = page.getByRole('dialog');
  await context.setOffline(true);
  await slide.tap();
  await expect(dialog.getByRole('status')).toContainText('This is a smaller copy');
  expect(await widthOf(dialog.getByAltText('Slide'))).toBe(400);
  await student.button('Close', dialog).tap();
  await context.setOffline(false);
  await slide.tap();
  await expect.poll(() => widthOf(dialog.getByAltText('Slide'))).toBe(1200);
  expect((await finish()).grades).toBe(1);
});

test('without scroll anchoring, as in Safari, a long quiz keeps its place', async ({
  page,
  rounds,
  student,
}) => {
  let sendPictures;
  const held = new Promise((resolve) => (sendPictures = resolve));
  await page.route('**/api/files?*', (route) => held.then(() => route.continue()));
  const quiz = numberedQuiz(60)['quiz.gift'].replaceAll(
    '::Which',
    '::[html]<img src\\="a.jpg">Which',
  );
  await open({ rounds, student }, { 'quiz.gift': quiz });
  await page.addStyleTag({ content: '* { overflow-anchor: none }' });

  /** Where the card is once the page has been still for longer than a jump holds it. */
  const restingTop = (card) =>
    card.evaluate(async (element) => {
      let [top, still] = [NaN, 0];
      while (still < 8) {
        await new Promise(requestAnimationFrame);
        const now = element.getBoundingClientRect().top;
        [top, still] = [now, now === top ? still + 1 : 0];
      }
      return top;
    });
  await student.button('Navigation').click();
  await student.button('Question 45: Not yet answered').click();
  await expect(student.question(45)).toBeFocused();
  const card = student.question(45);
  await restingTop(card);
  await card.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 4));
  const top = await restingTop(card);
  expect(Math.abs(top - 4)).toBeLessThan(2);

  sendPictures();
  await expect.poll(() => widthOf(page.locator('#question-44 img'))).toBe(400);
  expect(Math.abs((await restingTop(card)) - top)).toBeLessThan(2);

  // The cards above have never been laid out, and get their true heights on the way up.
  for (let step = 1; step <= 6; step++) {
    await page.evaluate(() => scrollBy(0, -500));
    expect(Math.abs((await restingTop(card)) - top - step * 500)).toBeLessThan(4);
  }
  await student.button('Scroll to top').tap();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});
