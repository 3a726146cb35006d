import { expect, test } from 'vitest';
import { expectOk } from '../../support/server/test-server';
import { afterShortQuiz } from './studying';

test("an export's address needs no header, and opens that export and nothing else", async () => {
  const { student, as } = await afterShortQuiz();
  const pathOf = async (call, body) =>
    expectOk(await student.post(call, body)).address.replace('/api/', '');
  const ticketOf = (path) => path.split('?')[1];

  const data = await pathOf('exports', { type: 'data' });
  const { response } = await as().get(data);
  expect(response.headers['content-disposition']).toContain('rounds-data.json');
  expect(response.body).toContain('diaphragm');

  const deck = await pathOf('exports', { type: 'anki', filter: { only: 'wrong' } });
  expect(deck).toMatch(/^exports\/rounds\.apkg\?/);
  expect((await as().get(deck)).response.body).toMatch(/^PK/);

  const none = await student.post('exports', { type: 'anki', filter: { only: 'noted' } });
  expect(none.body.code).toBe('nothing_to_export');

  const file = await pathOf('files/address', { ref: 'a file' });
  expect((await as().get(`exports/x?${ticketOf(file)}`)).status).toBe(404);
  expect((await as().get(`downloads/x?${ticketOf(data)}`)).status).toBe(404);
});
