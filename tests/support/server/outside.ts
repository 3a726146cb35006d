import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** `files` maps each path to its text or bytes. */
export function writeFiles(folder, files) {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
}

/** Calls a server that is really listening. A `body` makes it a POST. */
export function callApi(address, path, body?, token = '') {
  const headers = { 'content-type': 'application/json', 'x-aun-token': token };
  const options = body ? { method: 'POST', body: JSON.stringify(body) } : {};
  return fetch(`${address}/api/${path}`, { headers, ...options });
}
