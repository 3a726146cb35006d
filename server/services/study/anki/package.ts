import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import mime from 'mime';
import type { PlatformFile } from '../../../platforms/platform';
import { writeCollection, type AnkiNote } from '../../../store/study/anki-collection';
import { giveWay, inTurns } from '../../../turns';
import { toField, type AddMedia } from './fields';

/** A clip fits. A whole lecture would make the package too large for a phone. */
const MAX_MEDIA_BYTES = 25 * 1024 * 1024;
/** The zip is compressed and summed in JavaScript, which takes a few milliseconds for this much. */
const SLICE_BYTES = 32 * 1024;

/** Null for a picture or a recording that the platform no longer has. */
type OpenMedia = (...named: Parameters<AddMedia>) => Promise<PlatformFile | null>;

/** An `.apkg`: a zip of a collection, its media under numbers, and a list of their names. */
export function packageOf(notes: AnkiNote[], openMedia: OpenMedia): PlatformFile {
  const body = Readable.from(writePackage(notes, openMedia), { objectMode: false });
  return { name: 'rounds.apkg', mimeType: 'application/apkg', size: null, body };
}

/** Media are sent as they are fetched, so that only one note's are in memory at a time. */
async function* writePackage(notes: AnkiNote[], openMedia: OpenMedia) {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    written.push(chunk);
  });
  async function add(entry: ZipDeflate | ZipPassThrough, bytes: Uint8Array): Promise<void> {
    zip.add(entry);
    let rest = bytes;
    for (; rest.length > SLICE_BYTES; rest = rest.subarray(SLICE_BYTES)) {
      entry.push(rest.subarray(0, SLICE_BYTES));
      await giveWay();
    }
    entry.push(rest, true);
    await giveWay();
  }

  const media: string[] = [];
  const namesByRef = new Map<string, string | null>();

  /** Named by content, so that a second export adds no second copy. */
  async function addFile(file: PlatformFile): Promise<string | null> {
    const bytes = await readUnlessLarge(file);
    if (!bytes) return null;
    const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 24);
    const name = `rounds-${hash}.${extensionOf(file)}`;
    if (!media.includes(name)) await add(new ZipPassThrough(String(media.push(name) - 1)), bytes);
    return name;
  }

  const addMedia: AddMedia = async (kind, ref) => {
    if (!namesByRef.has(ref)) {
      const file = await openMedia(kind, ref);
      namesByRef.set(ref, file && (await addFile(file)));
    }
    return namesByRef.get(ref) ?? null;
  };

  const finished: AnkiNote[] = [];
  for await (const batch of inTurns(notes)) {
    for (const note of batch) {
      const [front, back] = [
        await toField(note.front, addMedia),
        await toField(note.back, addMedia),
      ];
      finished.push({ ...note, front, back });
      yield* written.splice(0);
    }
  }
  await add(new ZipDeflate('collection.anki2'), await writeCollection(finished));
  const numbered = Object.fromEntries(media.entries());
  await add(new ZipDeflate('media'), Buffer.from(JSON.stringify(numbered)));
  zip.end();
  yield* written;
}

async function readUnlessLarge({ body }: PlatformFile): Promise<Buffer | null> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_MEDIA_BYTES) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Anki picks a player by extension, and knows `mp3` but not its type's first name, `mpga`. */
function extensionOf({ name, mimeType }: PlatformFile): string {
  const own = mimeType.startsWith('image/') ? undefined : /\.(\w+)$/.exec(name)?.[1];
  return own?.toLowerCase() ?? mime.getExtension(mimeType) ?? 'png';
}
