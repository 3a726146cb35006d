import { posix } from 'node:path';
import mime from 'mime';
import { parse } from 'node-html-parser';
import { FILE_ATTRIBUTE, PICTURE_ATTRIBUTE } from '#contract/constants';
import { digest } from '../../../security/digest';
import type { EmbeddedFiles } from '../formats/format';
import { MAX_PICTURE_BYTES, MAX_RECORDING_BYTES } from '../limits';
import { ContentError, quoted, unlessRefused } from '../problems';
import { isClip, markFiles, mayBeResource } from './linked-files';
import type { Picture } from './model';
import { describeReadError, readBytes, type ContentFile } from './scan';

const IMG_TAG = /<img\b(?:"[^"]*"|'[^']*'|[^"'<>])*>/gi;
const OUTSIDE_THE_FOLDER = /^(https?:|data:)/i;
const PICTURE_ID = new RegExp(`(?:${PICTURE_ATTRIBUTE}|${FILE_ATTRIBUTE})="(\\w+)"`, 'g');
/** An HTML `src`, a Markdown link or an empty `<file>`, as written in a file that may not parse. */
const MENTION =
  /src\s*\\?=\s*(?:"([^"\n]+)"|'([^'\n]+)'|([^\s>]+))|\]\((?:<([^<>\n]+)>|([^\s)]+))|<file name="([^"\n<>]+)"[^<>]{0,2000}\/>/gi;

const ids = new WeakMap<ContentFile, string>();

export type PictureLibrary = ReturnType<typeof createPictureLibrary>;

/** Finds the pictures, recordings and files that text names. What is stored gets an id from its bytes. */
export function createPictureLibrary(fileAt: (path: string) => ContentFile | undefined) {
  const pictures = new Map<string, Picture>();
  const embedded = new Set<ContentFile>();
  const linked = new Map<string, string>();

  function find(from: string, address: string): ContentFile | undefined {
    const written = pathIn(address);
    return written.startsWith('/') ? undefined : fileAt(posix.join(posix.dirname(from), written));
  }

  /** A file with settings of its own is meant to be listed. */
  function hasSettings({ path }: ContentFile): boolean {
    const names = [path, path.replace(/\.\w+$/, '')];
    return names.some((name) => fileAt(`${name}.yaml`) ?? fileAt(`${name}.yml`));
  }

  function refFor(from: string, address: string, carried?: EmbeddedFiles): string | undefined {
    const base64 = carried?.get(pathIn(address));
    if (base64 !== undefined) return addCarried(pathIn(address), base64);
    const file = find(from, address);
    if (!file) return undefined;
    if (isClip(file) || (isPicture(file.name) && file.size <= MAX_PICTURE_BYTES)) return add(file);
    if (!mayBeResource(file)) return undefined;
    const ref = digest('linked', file.path);
    linked.set(ref, file.location);
    return ref;
  }

  function add(file: ContentFile): string {
    const id = idOfFile(file);
    const mimeType = mime.getType(file.name) ?? '';
    if (!pictures.has(id)) pictures.set(id, { mimeType, source: file.location, shownIn: [] });
    return id;
  }

  function addCarried(path: string, base64: string): string {
    const source = Buffer.from(base64, 'base64');
    if (source.length === 0 || /[^\w\s+/=-]/.test(base64)) {
      throw new ContentError(`The picture ${quoted(path)} is damaged.`);
    }
    requireSmall(quoted(path), source.length, isPicture(path));
    const id = pictureIdOf(source);
    const mimeType = mime.getType(path) ?? '';
    if (!pictures.has(id)) pictures.set(id, { mimeType, source, shownIn: [] });
    return id;
  }

  return {
    pictures,
    /** The files that some text shows. They are not resources, even if their question is broken. */
    embedded,
    /** Where the resources that text links to are on disk, by ref. */
    linked,

    noteMentions(from: string, text: string): void {
      for (const [mention, ...forms] of text.matchAll(MENTION)) {
        const file = find(from, forms.join(''));
        if (!file) continue;
        const isPlayed = /^src/i.test(mention) && isClip(file) && !hasSettings(file);
        if (isPlayed || isPicture(file.name)) embedded.add(file);
      }
    },

    /** Swaps each picture's file name, which may give the answer away, for its id. */
    link(from: string, html: string, carried?: EmbeddedFiles): string {
      if (!html.includes('<')) return html;
      const known = new Map<string, string>();
      const idFor = (address: string) => {
        const path = pathIn(address);
        const base64 = isPicture(path) ? carried?.get(path) : undefined;
        if (base64 !== undefined) {
          const id = known.get(path) ?? addCarried(path, base64);
          known.set(path, id);
          return id;
        }
        const file = isPicture(path) ? find(from, address) : undefined;
        if (!file)
          throw new ContentError(
            `There is no picture ${quoted(address)} in the folder.`,
            undefined,
            'missing_picture',
          );
        embedded.add(file);
        return add(file);
      };
      const marked = markFiles(html, (address) => refFor(from, address, carried));
      return marked.replace(IMG_TAG, (tag) => {
        const image = parse(tag).querySelector('img')?.removeAttribute(PICTURE_ATTRIBUTE);
        const address = image?.getAttribute('src') ?? '';
        if (!image || OUTSIDE_THE_FOLDER.test(address)) return image?.toString() ?? '';
        return image
          .removeAttribute('src')
          .setAttribute(PICTURE_ATTRIBUTE, idFor(address))
          .toString();
      });
    },
  };
}

function idOfFile(file: ContentFile): string {
  const id = ids.get(file) ?? pictureIdOf(readPicture(file));
  ids.set(file, id);
  return id;
}

/** Works out a picture's id before some text asks for it. A fault is reported only if one does. */
export function readAhead(file: ContentFile): void {
  if (isPicture(file.name)) unlessRefused(() => idOfFile(file));
}

export function pictureIdsIn(html: string): string[] {
  return [...html.matchAll(PICTURE_ID)].flatMap(([, id]) => id ?? []);
}

export function pictureIdOf(bytes: Buffer): string {
  return digest(bytes.toString('base64'));
}

/** Moodle's editor adds `?time=…` to the address of a picture that was replaced. */
function pathIn(address: string): string {
  const path = decode(address.replace(/\?(time=)?\d+$/, ''));
  return path.replace('@@PLUGINFILE@@/', '').replaceAll('\\', '/').normalize();
}

function isPicture(path: string): boolean {
  return mime.getType(path)?.startsWith('image/') ?? false;
}

function requireSmall(name: string, size: number, isImage: boolean): void {
  const limit = isImage ? MAX_PICTURE_BYTES : MAX_RECORDING_BYTES;
  if (size > limit) throw new ContentError(`${name} is larger than ${limit / 2 ** 20} MB.`);
}

function readPicture(file: ContentFile): Buffer {
  requireSmall(file.path, file.size, isPicture(file.name));
  try {
    return readBytes(file, file.size);
  } catch (error) {
    throw new ContentError(`${file.path}: ${describeReadError(error)}`);
  }
}

function decode(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
