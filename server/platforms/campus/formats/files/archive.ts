import { posix } from 'node:path';
import AdmZip from 'adm-zip';
import { escapeHtml } from '../../../../html/text';
import { MAX_DOCUMENT_BYTES, MAX_PICTURE_BYTES, MAX_UNPACKED_BYTES } from '../../limits';
import { ContentError } from '../../problems';
import type { EmbeddedFiles } from '../format';
import type { Embed } from '../paper/text';
import { elementsIn } from './xml';

const MAX_ENTRIES = 10_000;
const SHOWN_BY_BROWSERS = /\.(png|jpe?g|gif|webp|svg|bmp|avif)$/i;
const DAMAGED = 'It is damaged, or is not the kind of file that its name says. Save it again.';

export type Archive = ReturnType<typeof openArchive>;

/** Opens the zip file that a .docx or .xlsx is. A part is unpacked when asked for, and never past its stated size. */
export function openArchive(bytes: Uint8Array) {
  const entries = unlessDamaged(() => {
    const zip = new AdmZip(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    if (zip.getEntryCount() > MAX_ENTRIES) throw damaged();
    return new Map(
      zip.getEntries().map((entry) => [entry.entryName.replaceAll('\\', '/').toLowerCase(), entry]),
    );
  });
  const left = { text: MAX_UNPACKED_BYTES, pictures: MAX_DOCUMENT_BYTES };

  function unpack(path: string | undefined, kind: keyof typeof left): Buffer | undefined {
    const entry = entries.get(path?.toLowerCase() ?? '');
    if (!entry) return undefined;
    left[kind] -= Math.max(entry.header.size, entry.header.compressedSize);
    if (left[kind] < 0) {
      const limit = (kind === 'text' ? MAX_UNPACKED_BYTES : MAX_DOCUMENT_BYTES) / 2 ** 20;
      throw new ContentError(
        `It unpacks to more than ${limit} MB of ${kind}. Split it.`,
        undefined,
        'too_large',
      );
    }
    return unlessDamaged(() => entry.getData());
  }

  const read = (path: string | undefined) => unpack(path, 'text') ?? new Uint8Array();
  const files: EmbeddedFiles = { get: (path) => unpack(path, 'pictures')?.toString('base64') };

  /** The parts that one part refers to, by the id that it uses and by their type. */
  function linksOf(part: string) {
    const folder = posix.dirname(part);
    const links = new Map<string | undefined, string>();
    for (const { attributes } of elementsIn(
      read(posix.join(folder, '_rels', `${posix.basename(part)}.rels`)),
      'Relationship',
    )) {
      const { Id, Type = '', Target = '', TargetMode } = attributes;
      if (TargetMode === 'External') continue;
      const path = posix.resolve('/', folder, Target).slice(1);
      links.set(Id, path).set(`/${posix.basename(Type)}`, path);
    }
    return links;
  }

  return {
    read,
    files,
    linksOf,

    /** The document or workbook itself. */
    findMain(usual: string): string {
      const path = linksOf('').get('/officeDocument') ?? usual;
      if (!entries.has(path.toLowerCase()) || posix.dirname(path) !== posix.dirname(usual))
        throw damaged();
      return path;
    },

    /** Its file name and description are left behind, since either may give the answer away. */
    picture(path: string | undefined, width?: number): Embed {
      const size = entries.get(path?.toLowerCase() ?? '')?.header.size;
      if (!path || size === undefined)
        return { html: '', fault: 'A picture in it is not stored in the file. Insert it again.' };
      if (!SHOWN_BY_BROWSERS.test(path) || size > MAX_PICTURE_BYTES) {
        return {
          html: '',
          fault: `A picture in it cannot be shown. Insert it as a PNG or JPEG of up to ${MAX_PICTURE_BYTES / 2 ** 20} MB.`,
        };
      }
      return {
        html: `<img src="${escapeHtml(encodeURI(path))}"${width ? ` width="${Math.round(width)}"` : ''}>`,
      };
    },
  };
}

function damaged(): ContentError {
  return new ContentError(DAMAGED, undefined, 'damaged_file');
}

function unlessDamaged<Result>(work: () => Result): Result {
  try {
    return work();
  } catch {
    throw damaged();
  }
}
