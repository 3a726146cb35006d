import { unescape } from 'node:querystring';
import mime from 'mime';

const MAX_NAME_LENGTH = 300;

export type FileKind = 'audio' | 'video' | 'image' | 'file';

/** By the extension in an address or a name. Undefined if it has none that is known. */
export function kindOf(address: string): FileKind | undefined {
  const path = address.replace(/\?file=/, '').split(/[?#]/, 1)[0] ?? '';
  const type = /\.\w+$/.test(path) ? mime.getType(path) : null;
  if (type === null) return undefined;
  const [kind] = type.split('/');
  return kind === 'audio' || kind === 'video' || kind === 'image' ? kind : 'file';
}

/** Undefined unless it is on the web. */
export function onTheWeb(address = ''): string | undefined {
  const whole = address.trim().replace(/^\/\//, 'https://');
  return /^https?:\/\//i.test(whole) ? whole : undefined;
}

/** Editors fill in a link's words, or a picture's description, with the name of its file. */
export function namesMedia(words: string): boolean {
  return words
    .split(/[\s()[\],;"'“”«»]+|\.(?!\w)/)
    .some((word) => (kindOf(word) ?? 'file') !== 'file');
}

/** Whether words are just the name in an address, without its extension: "left-effusion". */
export function isNameIn(words: string, address: string): boolean {
  const name = /([^/\\=]+)\.\w+(?:[?#]|$)/.exec(unescape(address).slice(-MAX_NAME_LENGTH))?.[1];
  const bare = (text: string) => text.toLowerCase().replace(/[\s_+-]+/g, '');
  return name !== undefined && bare(name) === bare(words);
}
