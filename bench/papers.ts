/** Measures `rounds check` on files far past the limits, beside one question and a full paper. */

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { MAX_QUESTIONS } from '../server/platforms/campus/limits';

const MANY = 600_000;
const AIKEN = 'Q?\nA. x\nB. y\nANSWER: A\n';
const ESSAY = '<question type="essay"><questiontext><text>Q</text></questiontext></question>\n';
const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

function word(questions: number): Uint8Array {
  const body = AIKEN.replace(/(.+)\n/g, '<w:p><w:r><w:t>$1</w:t></w:r></w:p>').repeat(questions);
  return zipSync({ 'word/document.xml': strToU8(`<w:document>${body}</w:document>`) });
}

const files: [string, number, (count: number) => string | Uint8Array][] = [
  ['one.gift', 1, () => 'Q {T}'],
  ['full.docx', MAX_QUESTIONS, word],
  ['many.gift', MANY, (count) => 'Q {T}\n\n'.repeat(count)],
  ['many.xml', MANY, (count) => `<quiz>${ESSAY.repeat(count)}</quiz>`],
  ['many.csv', MANY, (count) => `Question,Answer\n${'Q?,T\n'.repeat(count)}`],
  ['many.txt', MANY, (count) => AIKEN.repeat(count)],
  ['many.docx', MANY, word],
  // These two are just small enough to be opened.
  ['largest.txt', 200_000, (count) => AIKEN.repeat(count)],
  ['largest.docx', 190_000, word],
];

const folder = mkdtempSync(join(tmpdir(), 'rounds-papers-'));
try {
  console.table(
    files.map(([name, questions, write]) => {
      const path = join(folder, name);
      writeFileSync(path, write(questions));
      const { stdout, stderr } = spawnSync(
        process.execPath,
        ['--import', REPORT_USAGE, 'dist/server/main.js', 'check', path],
        { encoding: 'utf8' },
      );
      const usage = JSON.parse(stderr) as NodeJS.ResourceUsage;
      return {
        name,
        questions,
        'CPU, ms': Math.round((usage.userCPUTime + usage.systemCPUTime) / 1000),
        'peak, MB': Math.round(usage.maxRSS / 1024),
        result: stdout.trim().split('\n').at(-1),
      };
    }),
  );
} finally {
  rmSync(folder, { recursive: true });
}
