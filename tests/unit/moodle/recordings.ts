import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { createMoodlePlatform } from '../../../server/platforms/moodle/moodle-platform';
import { createVault } from '../../../server/security/vault';
import { emptyStore } from '../../support/server/store';
import { serveOnLoopback } from '../../support/moodle/stand-in';

const FOLDER = fileURLToPath(new URL('../../../../shared/moodle/', import.meta.url));
export const RECORDED_URL = 'https://moodle.example.edu';
export const hasRecordings = existsSync(`${FOLDER}recordings`);

export const readBank = (name) => readFileSync(`${FOLDER}banks/${name}.xml`, 'utf8');
export const readRecording = (name) =>
  JSON.parse(readFileSync(`${FOLDER}recordings/${name}.json`, 'utf8'));
export const readAllRecordings = () =>
  readdirSync(`${FOLDER}recordings`).flatMap((file) => readRecording(file.replace('.json', '')));

/** What a call is about. Other parameters, such as the language, do not pick a reply. */
const SUBJECTS = ['courseid', 'quizid', 'attemptid', 'field', 'value', 'password'];

/** The adapter, before a server that gives each call the first recorded reply that fits it. */
export async function replay(calls) {
  const { url } = await serveOnLoopback(async (request, response) => {
    const form = new URLSearchParams(await text(request));
    const { pathname, searchParams } = new URL(request.url, url);
    const found = calls.find(({ function: name, params }) =>
      name === 'GET'
        ? decodeURIComponent(new URL(params.url).pathname) ===
          pathname + (searchParams.get('file') ?? '')
        : name === (form.get('wsfunction') ?? pathname) &&
          SUBJECTS.every((key) => String(params[key] ?? null) === String(form.get(key))),
    );
    if (!found) return response.writeHead(500).end('Not recorded');
    const { headers, bodyBase64, body = found.response } = found.response;
    const json = () => JSON.stringify(body).replaceAll(RECORDED_URL, url);
    return response
      .writeHead(found.status, headers)
      .end(bodyBase64 ? Buffer.from(bodyBase64, 'base64') : json());
  });
  const store = await emptyStore();
  onTestFinished(() => store.destroy());
  return createMoodlePlatform({ url, store, vault: createVault('secret') });
}
