import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/**
 * Whether `node_modules` holds what the lock file asks for, going by npm's own record of it. So it
 * does not matter which command put it there.
 *
 * @param {string} root
 */
export function isInstalled(root) {
  const installed = packagesIn(join(root, 'node_modules/.package-lock.json'));
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(
    ([path, { version, optional = false }]) =>
      path in installed ? installed[path]?.version === version : path === '' || optional,
  );
}

/**
 * @param {string} file
 * @returns {Packages}
 */
function packagesIn(file) {
  if (!existsSync(file)) return {};
  /** @type {(text: string) => { packages: Packages }} */
  const parse = JSON.parse;
  return parse(readFileSync(file, 'utf8')).packages;
}
