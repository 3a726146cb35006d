import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS } from '../../../server/durations';
import { loadContent, readContent } from '../../../server/platforms/campus/content/load-content';
import { surveyFolder } from '../../../server/platforms/campus/content/survey';
import { versionOf, writeFiles } from '../../../server/platforms/campus/folder/write-files';
import { openLiveCampus } from '../../../server/platforms/campus/live-campus';
import { writeFolder } from '../../support/server/campus';
import { stopClock } from '../../support/server/student';
import { startServer } from '../../support/server/test-server';

const courseFiles = (...names) =>
  Object.fromEntries(names.map((name) => [`${name}/q.gift`, `In ${name} {T}`]));

async function listen(folder) {
  let campus;
  await startServer(async ({ store }) => {
    campus = await openLiveCampus({ store, folder, report: () => undefined });
    return { platform: campus.platform };
  });
  const stop = campus.listen();
  onTestFinished(stop);
  const names = () => campus.platform.listAllCourses().map(({ name }) => name);
  return { ...campus, stop, names };
}

test('only a course whose files, pictures or ids have changed is put together again', async () => {
  const folder = writeFolder({
    ...courseFiles('A', 'B', 'C'),
    'B/course.yaml': 'id: shared\nsummary: "![](../A/logo.png)"',
    'B/section.yaml': 'summary: "![](../A/logo.png)"',
  });
  const write = (path, data) => writeFileSync(join(folder, path), data);
  let survey = await surveyFolder(folder);
  const untouched = (await readContent(survey)).courses.get('C');
  const edits = {
    'A/logo.png': [() => write('A/logo.png', 'one'), () => write('A/logo.png', 'another')],
    'A/course.yaml': [
      () => write('A/course.yaml', 'id: shared'),
      () => write('A/course.yaml', 'summary: "![](logo.png)"'),
    ],
    'A/q.gift': [() => write('A/q.gift', 'Now <img src="../B/late.png"> {T}')],
    'B/late.png': [() => write('B/late.png', 'late')],
    A: [() => rmSync(join(folder, 'A'), { recursive: true })],
  };
  for (const [path, changes] of Object.entries(edits)) {
    for (const change of changes) {
      change();
      survey = await surveyFolder(folder, survey, [path]);
      const content = await readContent(survey);
      expect(content, String(change)).toEqual(loadContent(folder));
      expect(content.courses.get('C')).toBe(untouched);
    }
  }
});

test.skipIf(process.platform === 'win32')(
  'reports alone follow a folder that is added, renamed, replaced and removed',
  async () => {
    const folder = writeFolder(courseFiles('A', 'B', 'C'));
    const { refresh, names } = await listen(folder);
    const expectCourses = (wanted) =>
      vi.waitFor(async () => {
        await refresh({ sweeps: false });
        expect(names()).toEqual(wanted);
      }, 10_000);
    const write = (path, data) => writeFileSync(join(folder, path), data);

    renameSync(join(folder, 'A'), join(folder, 'D'));
    await expectCourses(['B', 'C', 'D']);
    write('D/course.yaml', 'name: Renamed');
    await expectCourses(['B', 'C', 'Renamed']);

    rmSync(join(folder, 'B'), { recursive: true });
    mkdirSync(join(folder, 'B'));
    write('B/course.yaml', 'name: Replaced');
    await expectCourses(['Replaced', 'C', 'Renamed']);
    write('B/course.yaml', 'name: Edited');
    rmSync(join(folder, 'C'), { recursive: true });
    await expectCourses(['Edited', 'Renamed']);
  },
);

test('a change that nobody reported is served once two sweeps agree', async () => {
  const folder = writeFolder(courseFiles('A', 'B'));
  const { refresh, names, stop } = await listen(folder);
  stop();
  writeFileSync(join(folder, 'A/course.yaml'), 'name: Unreported');
  for (const sweeps of [false, false, true, false, false]) await refresh({ sweeps });
  expect(names()).toEqual(['A', 'B']);
  await refresh({ sweeps: true });
  expect(names()).toEqual(['Unreported', 'B']);
});

test("a replaced file is kept for 90 days, and the host's own files for good", async () => {
  const wait = stopClock();
  const folder = writeFolder({ 'q.gift': '0', '.rounds/previous/1999 exam/q.gift': 'mine' });
  const counts = [];
  for (const [n, days] of [0, 89, 2, 91].entries()) {
    wait(days * DAY_MS);
    await writeFiles(folder, [{ path: 'q.gift', content: `${n + 1}`, version: versionOf(`${n}`) }]);
    counts.push(readdirSync(join(folder, '.rounds/previous')).length - 1);
  }
  expect(counts).toEqual([1, 2, 2, 1]);
});
