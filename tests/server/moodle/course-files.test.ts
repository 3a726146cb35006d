import { expect, test } from 'vitest';
import { beginAttempt, startMoodle } from '../../support/moodle/portal';
import { nerve } from '../../support/moodle/questions';
import { expectOk } from '../../support/server/test-server';

test("a question's recording comes from Moodle in parts, for its own student alone", async () => {
  const text = 'Listen. <audio controls><source src="@@FILES@@1/stenosis.mp3">stenosis.mp3</audio>';
  const { student, as, signIn } = await startMoodle({ quiz: { questions: [{ ...nerve, text }] } });
  const { attempt } = await beginAttempt(student);
  expect(JSON.stringify(attempt)).not.toContain('stenosis');
  const [, ref] = /data-course-file="([^"]+)" data-note="audio"/.exec(
    attempt.data[0].question.displayText,
  );
  async function play(client) {
    const { address } = expectOk(await client.post('files/address', { ref }));
    return as().get(address.replace('/api/', ''), { range: 'bytes=2-' });
  }

  const { status, response } = await play(student);
  expect([status, response.headers['content-range'], response.body]).toEqual([
    206,
    'bytes 2-5/6',
    'film',
  ]);
  expect(JSON.stringify(response.headers)).not.toContain('stenosis');
  expect((await play(await signIn('other'))).status).toBe(404);
});
