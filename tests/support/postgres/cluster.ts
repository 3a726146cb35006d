import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const DEBIAN = '/usr/lib/postgresql';

function findBinaries() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folder = [
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
    ...process.env.PATH.split(delimiter),
  ].find((one) => ['initdb', 'postgres'].every((name) => existsSync(join(one, name))));
  if (folder) return folder;
  throw new Error('Install PostgreSQL (apt-get install postgresql), or set TEST_DATABASE_URL.');
}

/** PostgreSQL refuses to run as root. */
function findOwner() {
  if (process.getuid() !== 0) return undefined;
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** A throwaway cluster that listens only on a socket in its own private folder. */
export async function startCluster() {
  const binaries = findBinaries();
  const folder = mkdtempSync(join(tmpdir(), 'rounds-pg-'));
  const owner = findOwner();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder, env: { LC_ALL: 'C' } };

  const initial = '-D data -U rounds -A trust -E UTF8 --no-sync'.split(' ');
  execFileSync(join(binaries, 'initdb'), initial, options);
  // Tests kill servers of Rounds, never the database, so it need not wait for the disk.
  const settings = [
    'listen_addresses=',
    'fsync=off',
    'full_page_writes=off',
    'max_connections=400',
  ];
  const server = spawn(
    join(binaries, 'postgres'),
    ['-D', 'data', '-k', folder, ...settings.flatMap((setting) => ['-c', setting])],
    { ...options, stdio: ['ignore', 'ignore', 'pipe'] },
  );
  const ended = once(server, 'close');
  const abandon = () => server.kill('SIGQUIT');
  process.once('exit', abandon);

  await new Promise((resolve, reject) => {
    let log = '';
    server.stderr.on('data', (text) => {
      log = log.slice(-2000) + text;
      if (log.includes('ready to accept connections')) resolve();
    });
    ended.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });

  return {
    url: `postgres://rounds@localhost:5432/postgres?host=${encodeURIComponent(folder)}`,
    async stop() {
      abandon();
      await ended;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
