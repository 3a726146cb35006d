import { randomId } from '../../../server/security/digest';
import { openPostgres } from '../../../server/store/postgres';
import { query, siblingOf } from './admin';
import { startCluster } from './cluster';

/** Migrates one database, for tests to copy. The user of TEST_DATABASE_URL needs CREATEDB. */
export default async function setUp(project) {
  const given = process.env.TEST_DATABASE_URL;
  const { url, stop } = given ? { url: given } : await startCluster();
  const template = `rounds_test_${randomId()}`;
  await query(url, `create database ${template} template template0 encoding 'UTF8'`);
  await (await openPostgres(siblingOf(url, template))).destroy();
  project.provide('postgres', { url, template });
  return stop ?? (() => query(url, `drop database ${template}`));
}
