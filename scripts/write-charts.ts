import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { DOCS, makeChartFiles } from './charts';

const files = await makeChartFiles();
const folder = new URL('charts/', DOCS);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [path, text] of files) writeFileSync(new URL(path, DOCS), text);
console.log(`Drew ${files.size - 1} charts. See docs/charts.md.`);
