import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { changeToYaml, editYaml } from '../../../server/platforms/campus/folder/edit-yaml';
import { explainDiskError } from '../../../server/platforms/campus/folder/write-files';
import { copySample } from '../../../server/startup/sample-copy';
import { startCampus, writeFolder } from '../../support/server/campus';
import { sit } from '../../support/server/student';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1))
    .sort();
const refusal = (promise) =>
  promise.then(
    () => 'written',
    ({ code }) => code,
  );

test("a write is served at once, keeps what it replaced, and never overwrites another's", async () => {
  const site = await startCampus({ files: { 'A/q.gift': 'Old {T}' }, isLive: true });
  const { folder } = site.platform;
  const student = await site.signIn('student');
  const { version } = await folder.read('A/q.gift');
  const outcomes = await Promise.all(
    ['New {F}', 'Rival {T}'].map((content) =>
      refusal(folder.write([{ path: 'A/q.gift', content, version }])),
    ),
  );
  expect(outcomes).toEqual(['written', 'edit_conflict']);
  expect(await (await sit(student, 'A~q.gift')).finish(['False'])).toMatchObject({ grades: 1 });

  const [kept, ...others] = filesIn(site.folder);
  expect(kept).toMatch(/^\.rounds\/previous\/[^/]+\/A\/q\.gift$/);
  expect(readFileSync(join(site.folder, kept), 'utf8')).toBe('Old {T}');
  expect(others).toEqual(['A/q.gift']);

  // The third cannot be made, since the second is a file.
  const some = [
    await changeToYaml(folder, 'A/q.gift.yaml', (yaml) => yaml.set('name', 'Quiz #1')),
    { path: 'A/x', content: 'x', version: null },
    { path: 'A/x/y', content: 'y', version: null },
  ];
  expect(await refusal(folder.write(some))).toBe('name_refused');
  expect(filesIn(site.folder)).toEqual([kept, 'A/q.gift']);
});

test('no path leads out of the folder, or to a name that would be hidden or unsafe', async () => {
  const outside = writeFolder({ 'secret.txt': 'secret' });
  const site = await startCampus({
    files: { 'A/q.gift': 'Q {T}', 'A/cafe\u0301.md': 'x' },
    isLive: true,
  });
  const { folder } = site.platform;
  symlinkSync(outside, join(site.folder, 'link'));
  symlinkSync(join(outside, 'secret.txt'), join(site.folder, 'A/secret.txt'));
  const add = (path) => refusal(folder.write([{ path, content: 'x', version: null }]));
  for (const path of [
    '../x',
    '/x',
    'A/../../x',
    'A//x',
    'link/x',
    'A/secret.txt',
    '.rounds/x',
    'A\\..\\x',
    'A/x\0',
    'A/con.txt',
    'A/x.',
    'A/x.bak',
    'x'.repeat(300),
  ]) {
    expect(await add(path), path).toBe('name_refused');
  }
  for (const path of ['A', 'A/Q.gift', 'a/x', 'A/caf\u00e9.md']) {
    expect(await add(path), path).toBe('edit_conflict');
  }
  expect(await refusal(folder.read('A/secret.txt'))).toBe('name_refused');

  symlinkSync(outside, join(site.folder, '.rounds'));
  const { version } = await folder.read('A/q.gift');
  expect(await refusal(folder.write([{ path: 'A/q.gift', content: null, version }]))).toBe(
    'name_refused',
  );
  expect(filesIn(outside)).toEqual(['secret.txt']);
});

test("a write waits for somebody's unfinished copy, which it would otherwise serve", async () => {
  const files = { 'A/q.gift': 'Q {T}', 'A/q.yaml': 'password: x' };
  const site = await startCampus({ files, isLive: true });
  rmSync(join(site.folder, 'A/q.yaml'));
  const writing = site.platform.folder.write([{ path: 'A/n.md', content: 'x', version: null }]);
  expect(await refusal(writing)).toBe('folder_busy');
});

test.each([
  ['EROFS', 'folder_read_only'],
  ['EACCES', 'folder_read_only'],
  ['ENOSPC', 'folder_full'],
])('the disk saying %s is explained as %s', (code, meaning) => {
  expect(() => explainDiskError({ code })).toThrow(expect.objectContaining({ code: meaning }));
});

test('an edit to settings keeps their comments and other values', () => {
  const edit = (text) => editYaml(Buffer.from(text), (yaml) => yaml.set('name', 'Quiz #1'));
  expect(edit('# Mine\npassword: 007\n')).toBe("# Mine\npassword: 007\nname: 'Quiz #1'\n");
  expect(edit('')).toBe("name: 'Quiz #1'\n");
  expect(() => edit('a: b: c')).toThrow('settings file has a fault');
});

test("the sample's copy follows an upgrade, and keeps an administrator's changes", async () => {
  const source = writeFolder({
    'same.md': '1',
    'edited.md': '1',
    'removed.md': '1',
    'gone.md': '1',
  });
  const copy = join(writeFolder(), 'copy');
  await copySample(source, copy);
  writeFileSync(join(copy, 'edited.md'), 'mine');
  rmSync(join(copy, 'removed.md'));
  mkdirSync(join(copy, 'Mine'));
  writeFileSync(join(copy, 'Mine/course.yaml'), '');
  for (const name of ['same.md', 'edited.md', 'new.md']) writeFileSync(join(source, name), '2');
  rmSync(join(source, 'gone.md'));
  await copySample(source, copy);
  const held = filesIn(copy)
    .slice(1)
    .map((path) => [path, readFileSync(join(copy, path), 'utf8')]);
  expect(Object.fromEntries(held)).toEqual({
    'Mine/course.yaml': '',
    'edited.md': 'mine',
    'new.md': '2',
    'same.md': '2',
  });
});
