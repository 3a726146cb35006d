import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, PHONE, test } from '../support/browser/fixtures';
import { essayWith } from '../support/moodle/essays';
import { startStandIn } from '../support/moodle/stand-in';

test.use({ ...PHONE, serviceWorkers: 'allow' });

async function serve(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, stop: () => server.close() };
}

function drawPhoto() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 2000 });
  const pen = canvas.getContext('2d');
  for (let dot = 0; dot < 6000; dot++) {
    pen.fillStyle = `hsl(${dot} 60% 60%)`;
    pen.fillRect((dot * 7919) % 3000, (dot * 104_729) % 1999, 25, 25);
  }
  return canvas.toDataURL('image/jpeg', 1).split(',')[1];
}

test('formatted text and a large photo, given with no network, outlive a reload and reach Moodle once', async ({
  rounds,
  student,
  page,
  context,
}) => {
  const responsetemplate =
    '<table><tbody><tr><td>C<sub>5</sub></td></tr></tbody></table><p>Ions:</p>';
  const essay = essayWith({ attachments: '1', maxbytes: '600000', responsetemplate });
  const moodle = await startStandIn({ quizzes: [{ questions: [essay] }], serve });
  await rounds.start({ MOODLE_URL: moodle.url });
  const session = await rounds.signIn('student', 'student');
  const attempt = await session.call('attempts/start', { quiz: '1' });
  await student.arrive(session, `/attempts/${attempt._id}`);
  await page.getByText('Ions:').click();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);

  await page.keyboard.press('End');
  await page.keyboard.type(' Ca');
  await student.button('Superscript').tap();
  await page.keyboard.type('2+');
  const buffer = Buffer.from(await page.evaluate(drawPhoto), 'base64');
  expect(buffer.length).toBeGreaterThan(600_000);
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'IMG_2041.jpg', mimeType: 'image/jpeg', buffer });
  const row = page.getByRole('group', { name: 'Files' }).getByRole('listitem');
  await expect(row).toContainText('On this device only');

  await page.reload();
  await student.button('Open IMG_2041.jpg').click();
  await expect(page.getByRole('dialog').getByAltText('IMG_2041.jpg')).toBeVisible();
  await page.keyboard.press('Escape');
  await context.setOffline(false);
  await expect(row).toContainText('Saved');
  await student.submit();

  const { answer, attachments } = moodle.attempts[0].slots[0].steps.at(-1);
  expect(answer).toMatch(/<td>C<sub>5<\/sub>.*Ca<sup>2\+<\/sup>/);
  expect(attachments['IMG_2041.jpg'].length).toBeLessThanOrEqual(600_000);
  expect(moodle.calls.filter((name) => name.endsWith('upload.php'))).toHaveLength(1);
  moodle.stop();
});
