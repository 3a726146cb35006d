import { expect, PHONE, test } from '../support/browser/fixtures';

const [LABELS, MARKERS, WORDS, ORDER] = [1, 2, 3, 5];

test.beforeEach(async ({ rounds, student }) => {
  await rounds.start();
  await student.arrive(await rounds.signIn('student', 'student'), '/quizzes/eyeball');
  await student.button('Start New Attempt').click();
  await expect(student.button('Use this order as my answer')).toBeAttached();
});

const control = (card, name) => card.getByRole('button', { name: new RegExp(`^${name}`) });

/** A point of an element, by shares of its width and height. */
async function pointOf(element, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width * across, y: y + height * down };
}

async function show(card) {
  await card.evaluate((element) => element.scrollIntoView({ behavior: 'instant' }));
  await card.getByRole('heading').click({ trial: true });
}

/** The items are shuffled, so all of them must be on the screen, and the whole picture too. */
async function showItems(card) {
  await show(card);
  await expect(card.locator('[data-loaded=true]')).toBeAttached();
  const items = card.getByRole('group', { name: 'Items to place' });
  await items.evaluate((element) => element.scrollIntoView({ behavior: 'instant', block: 'end' }));
  await expect(items).toBeInViewport({ ratio: 0.99 });
  await expect(card.getByRole('group', { name: 'Picture' })).toBeInViewport({ ratio: 0.99 });
}

test('a mouse drags words, labels, markers and rows', async ({ page, student }) => {
  async function drag(element, to, beforeDrop = async () => {}) {
    const from = await pointOf(element);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await beforeDrop();
    await page.mouse.up();
  }

  const words = student.question(WORDS);
  await show(words);
  await drag(control(words, 'anterior'), await pointOf(control(words, 'Gap 2')));
  await drag(control(words, 'Gap 2: anterior'), await pointOf(control(words, 'Gap 3')));
  await drag(control(words, 'posterior'), await pointOf(control(words, 'Gap 2')), () =>
    page.keyboard.press('Escape'),
  );
  await drag(control(words, 'vitreous'), await pointOf(control(words, 'Gap 1')));
  for (const name of ['Gap 1: empty', 'Gap 2: empty', 'Gap 3: anterior'])
    await expect(control(words, name)).toBeVisible();
  await drag(control(words, 'Gap 3'), await pointOf(words.getByRole('heading')));
  await expect(control(words, 'Gap 3: empty')).toBeVisible();

  const labels = student.question(LABELS);
  await showItems(labels);
  const box = labels.locator('[data-frame] [data-place]').first();
  await drag(control(labels, 'Cornea'), await pointOf(box));
  await expect(control(labels, 'Place 1.*: Cornea')).toBeAttached();

  const markers = student.question(MARKERS);
  await showItems(markers);
  await drag(control(markers, 'Fovea'), await pointOf(markers.getByRole('img'), 0.75, 0.5));
  await expect(control(markers, 'Fovea: 75% from the left, 50% from the top')).toBeVisible();

  const order = student.question(ORDER);
  await show(order);
  const rows = order.getByRole('listitem');
  const [first, ...rest] = (await rows.allTextContents()).map((text) => text.slice(1));
  await drag(control(order, `${first}:`), await pointOf(rows.last()));
  await expect(rows).toContainText([...rest, first]);
  await expect(order.getByText('Answer saved')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, serviceWorkers: 'allow' });

  test('a finger drags, scrolls and marks a zoomed picture, offline too', async ({
    page,
    context,
    student,
  }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();

    const screen = await context.newCDPSession(page);
    async function swipe(from, to) {
      const touch = (type, ...touchPoints) =>
        screen.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', from);
      for (const share of [0.25, 0.5, 0.75, 1]) {
        const along = (axis) => from[axis] + (to[axis] - from[axis]) * share;
        await touch('touchMove', { x: along('x'), y: along('y') });
      }
      await touch('touchEnd');
    }
    // Playwright's own tap would scroll to whatever is out of reach.
    async function tap(element, across?, down?) {
      const { x, y } = await pointOf(element, across, down);
      await page.touchscreen.tap(x, y);
    }
    const scrolled = () => page.evaluate(() => scrollY);

    const labels = student.question(LABELS);
    await showItems(labels);
    const pin = (number) =>
      labels
        .getByLabel('Picture')
        .locator('button')
        .nth(number - 1);
    const before = await scrolled();
    const grip = control(labels, 'Cornea').locator('[data-grip]');
    await swipe(await pointOf(grip), await pointOf(pin(1)));
    await expect(control(labels, 'Place 1.*: Cornea')).toBeAttached();
    expect(await scrolled()).toBe(before);
    await tap(control(labels, 'Retina'));
    await tap(pin(3));
    await expect(control(labels, 'Place 3.*: Retina')).toBeAttached();

    const markers = student.question(MARKERS);
    await showItems(markers);
    await tap(student.button('Zoom in', markers));
    await expect(markers.getByText('200%')).toBeVisible();
    await tap(control(markers, 'Fovea'));
    await expect(control(markers, 'Put Fovea on the picture')).toBeVisible();
    await tap(markers.getByRole('img'), 0.7, 0.5);
    await expect(control(markers, 'Fovea: 70% from the left, 50% from the top')).toBeVisible();

    // A swipe that starts off an item's grip is for the page.
    const order = student.question(ORDER);
    await show(order);
    const top = await scrolled();
    const row = await pointOf(order.getByRole('listitem').first());
    await swipe(row, { ...row, y: row.y + 150 });
    await expect.poll(scrolled).toBeLessThan(top);

    await context.setOffline(false);
    await expect(markers.getByText('Answer saved')).toBeAttached();
    await expect(order.getByText('Not yet answered')).toBeAttached();
    await student.submit();
    await show(labels);
    await expect(pin(3).getByLabel('Correct')).toBeVisible();
    expect((await pointOf(pin(3))).x).toBeGreaterThan((await pointOf(pin(1))).x + 100);
  });
});
