import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import mime from 'mime';
import { parse } from 'node-html-parser';
import { PICTURE_ATTRIBUTE } from '#contract/constants';
import type { PlatformFile } from '../../../platforms/platform';
import { writeCollection, type AnkiNote } from '../../../store/study/anki-collection';

/** Null for a picture that the platform no longer has. */
type OpenPicture = (ref: string) => Promise<PlatformFile | null>;

/** An `.apkg`: a zip of a collection, its pictures under numbers, and a list of their names. */
export function packageOf(notes: AnkiNote[], openPicture: OpenPicture): PlatformFile {
  const body = Readable.from(writePackage(notes, openPicture), { objectMode: false });
  return { name: 'rounds.apkg', mimeType: 'application/apkg', size: null, body };
}

/** Pictures are sent as they are fetched, so that only one note's are in memory at a time. */
async function* writePackage(notes: AnkiNote[], openPicture: OpenPicture) {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    written.push(chunk);
  });
  function add(entry: ZipDeflate | ZipPassThrough, bytes: Uint8Array): void {
    zip.add(entry);
    entry.push(bytes, true);
  }

  const media: string[] = [];
  const namesByRef = new Map<string, string | null>();

  /** Named by content, so that a second export adds no second copy. */
  async function addPicture(ref: string): Promise<string | null> {
    const file = await openPicture(ref);
    if (!file) return null;
    const bytes = await buffer(file.body);
    const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 24);
    const name = `rounds-${hash}.${mime.getExtension(file.mimeType) ?? 'png'}`;
    if (!media.includes(name)) add(new ZipPassThrough(String(media.push(name) - 1)), bytes);
    return name;
  }

  async function withPictures(html: string): Promise<string> {
    if (!html.includes(PICTURE_ATTRIBUTE)) return html;
    const root = parse(html);
    for (const image of root.querySelectorAll(`img[${PICTURE_ATTRIBUTE}]`)) {
      const ref = image.getAttribute(PICTURE_ATTRIBUTE) ?? '';
      if (!namesByRef.has(ref)) namesByRef.set(ref, await addPicture(ref));
      const name = namesByRef.get(ref);
      image.removeAttribute(PICTURE_ATTRIBUTE);
      if (name) image.setAttribute('src', name);
    }
    return root.toString();
  }

  const finished: AnkiNote[] = [];
  for (const note of notes) {
    const [front, back] = [await withPictures(note.front), await withPictures(note.back)];
    finished.push({ ...note, front, back });
    yield* written.splice(0);
  }
  add(new ZipDeflate('collection.anki2'), await writeCollection(finished));
  const numbered = Object.fromEntries(media.entries());
  add(new ZipDeflate('media'), Buffer.from(JSON.stringify(numbered)));
  zip.end();
  yield* written;
}
