import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { workIn } from '../cli/rounds';
import { failure, leaveAnAnswer } from './sitting';

vi.setConfig({ testTimeout: 180_000 });

test('a backup taken while serving brings back sessions and answers after the disk is lost', async () => {
  const { cwd, run, serve, serveSample } = workIn();
  const site = await serveSample();
  const answer = await leaveAnAnswer(site);
  expect(await run("backup copies/sunday's")).toMatchObject({ code: 0, stderr: '' });
  const backup = join(cwd, "copies/sunday's");
  expect(readdirSync(backup)).toEqual(['rounds.sqlite', 'secret']);
  for (const file of readdirSync(backup)) expect(statSync(join(backup, file)).mode & 0o77).toBe(0);
  expect(await answer.isKeptBy(site)).toBe(true);
  expect(await run("restore copies/sunday's")).toMatchObject(failure('data is not empty'));

  await site.stop();
  rmSync(join(cwd, 'data'), { recursive: true });
  expect(await run("restore copies/sunday's")).toMatchObject({ code: 0, stderr: '' });
  expect(await answer.isKeptBy(await serve())).toBe(true);
});

test('a mistyped folder or a damaged file is refused, and leaves nothing that looks whole', async () => {
  const { cwd, run } = workIn({ 'cut/rounds.sqlite': '', 'cut/secret': 'x' });
  expect(await run('backup copy', { DATA_DIR: 'dta' })).toMatchObject(failure('there is no'));
  expect(['dta', 'copy'].filter((name) => existsSync(join(cwd, name)))).toEqual([]);
  expect(await run('restore cut')).toMatchObject(failure('Nothing was restored'));
  expect(readdirSync(join(cwd, 'data'))).toEqual([]);
});

test('only the secret that the server ran with is backed up or restored', async () => {
  const { cwd, run, serveSample } = workIn({ 'data/secret': 'unused' });
  const SECRET = 's'.repeat(32);
  await (await serveSample({ SECRET })).stop();
  expect(await run('backup copy')).toMatchObject(failure('Set SECRET as the server has it'));
  expect(readdirSync(join(cwd, 'copy'))).toEqual([]);
  expect(await run('backup copy', { SECRET })).toMatchObject({ code: 0 });

  const refusal = failure("not this data's own");
  expect(await run('restore copy', { DATA_DIR: 'new', SECRET: 'x'.repeat(32) })).toMatchObject(
    refusal,
  );
  writeFileSync(join(cwd, 'copy/secret'), 'another');
  expect(await run('restore copy', { DATA_DIR: 'new' })).toMatchObject(refusal);
  expect(await run('restore copy', { DATA_DIR: 'new', SECRET })).toMatchObject({ code: 0 });
});
