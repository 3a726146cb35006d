import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

/** Text that survives minifying, with the file that it would come from. */
const TRACES = {
  'stately.ai/inspect': 'node_modules/@statelyai/inspect/dist/index.mjs',
  '@statelyai.connected': 'node_modules/@statelyai/inspect/dist/index.mjs',
  'org.eclipse.elk': 'node_modules/elkjs/lib/elk.bundled.js',
  'inspector:faults': 'inspector/faults.ts',
  'event.judged': 'inspector/probe/probe.ts',
  'Rounds inspector': 'inspector/index.html',
};

test.for(Object.entries(TRACES))('the build holds no "%s"', ([trace, source]) => {
  expect(existsSync('dist/web/index.html'), 'Run `npm run build` first').toBe(true);
  expect(readFileSync(source, 'utf8').includes(trace), `${source} no longer has it`).toBe(true);
  const built = readdirSync('dist', { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(js|html|css|json)$/.test(path))
    .map((path) => join('dist', path));
  expect(built.filter((path) => readFileSync(path, 'utf8').includes(trace))).toEqual([]);
});
