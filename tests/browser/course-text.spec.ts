import { expect, test } from '../support/browser/fixtures';

/** Thirty seconds of 8-bit silence. */
function silence() {
  const samples = Buffer.alloc(30 * 8000, 128);
  const numbers = (...words) => Buffer.from(Uint32Array.from(words).buffer);
  const format = numbers(16, 0x1_0001, 8000, 8000, 0x8_0001);
  const parts = [
    'RIFF',
    numbers(36 + samples.length),
    'WAVEfmt ',
    format,
    'data',
    numbers(samples.length),
    samples,
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

const files = {
  'c/course.yaml': 'id: c',
  'c/quiz.gift': String.raw`[html]<p>K <font color="red">6.8</font>, \(\ce{CO2 + H2O}\)</p>
    <ol type="a"><li>Vagus</li></ol><audio src="stenosis.wav"></audio><a href="Notes.pdf">Notes</a>{
    =<math><mfrac><mn>1</mn><mn>4</mn></mfrac></math>
    ~<svg width="40" height="30"><circle cx="15" cy="15" r="9"/></svg>}`,
  'c/stenosis.wav': silence(),
  'c/Notes.pdf': 'notes',
};

test('a question says what its author wrote, plays its sound and opens its file', async ({
  page,
  rounds,
  student,
}) => {
  await rounds.startWith(files);
  await student.arrive(await rounds.signIn(), '/courses/c');
  await student.link('quiz').click();
  await student.button('Start New Attempt').click();
  const card = student.question(1);
  await expect(card.getByText('6.8')).toHaveCSS('color', 'rgb(189, 17, 24)');
  await expect(card.getByText('Vagus')).toHaveCSS('list-style-type', 'lower-alpha');
  await expect(card.locator('.katex')).toHaveCount(2);
  await expect(card.locator('label img')).toHaveJSProperty('naturalWidth', 40);

  // The first address has expired by the time that it is used.
  const player = card.getByLabel('Audio');
  await expect(player).toHaveAttribute('src', /ticket/);
  await page.route('**/files/stream*', (route) => route.fulfill({ status: 401 }), { times: 1 });
  await player.click({ position: { x: 24, y: 24 } });
  await expect.poll(() => player.evaluate((audio) => audio.currentTime)).toBeGreaterThan(0);
  expect(await player.evaluate((audio) => audio.seekable.end(0))).toBe(30);
  expect(await page.content()).not.toContain('stenosis');

  await page.context().setOffline(true);
  await student.link('Notes').click();
  await expect(card.getByRole('alert')).toContainText('could not be opened');
  await page.context().setOffline(false);
  const download = page.waitForEvent('download');
  await student.link('Notes').click();
  expect((await download).suggestedFilename()).toBe('Notes.pdf');
  await expect(card.getByRole('alert')).toHaveCount(0);
});
