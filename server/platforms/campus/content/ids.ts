import { MAX_ID_LENGTH } from '#contract/common';
import type { Content } from './model';

/**
 * A path as an id. Proxies and routers mangle an encoded slash, so `~` stands for it. A real `~`,
 * and whatever else has a meaning in an address, becomes `!` and its code, so no two paths collide.
 */
export function pathToId(path: string): string {
  const escaped = path.replace(/[!~%?#\\]/g, (sign) => `!${sign.charCodeAt(0).toString(16)}`);
  return escaped.replaceAll('/', '~') || '~';
}

export type Kind = 'category' | 'course' | 'section' | 'module';

/** Gives out each id once. Null, with a problem, for one that cannot be had. */
export type ClaimId = (kind: Kind, path: string, wanted?: string) => string | null;

export function createIdRegister(
  { problems, paths }: Content,
  ownerElsewhere?: (id: string) => string | undefined,
): ClaimId {
  return (kind, path, id = pathToId(path)) => {
    const owner = paths.get(`${kind}:${id}`) ?? ownerElsewhere?.(`${kind}:${id}`);
    if (owner === undefined && id.length <= MAX_ID_LENGTH) {
      paths.set(`${kind}:${id}`, path || '.');
      return id;
    }
    const fault = owner ? `The id "${id}" belongs to ${owner}` : 'Its path is too long for an id';
    problems.push({ file: path, line: null, message: `${fault}, so this ${kind} is left out.` });
    return null;
  };
}
