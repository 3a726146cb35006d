/** Uploads under way and drafts, which are kept in the content folder where no student gets them. */

import { constants } from 'node:fs';
import { mkdir, open, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Edit, Filing } from '#contract/content';
import { MAX_UPLOAD_BYTES } from '#contract/content-rules';
import { AppError } from '../../../errors';
import type { ContentFolder } from '../../platform';
import { locateOwn } from '../folder/locate';
import { explainDiskError, readAt, replaceFile } from '../folder/write-files';

const ABANDONED_MS = 24 * 3_600_000;
const DRAFT_FILE = /^([\da-f]{12,32})\.json$/;

export interface Mend {
  revision: string;
  isRemoved: boolean;
  edit?: Edit;
}

export interface DraftRecord {
  format: 1;
  /** Set for a paper that is not in the folder yet. Its bytes are kept beside the record. */
  paper?: Omit<Filing, 'size'>;
  /** By item id. */
  mends: Partial<Record<string, Mend>>;
  changedAt: number;
  /** All that is left of a draft, so that a publication that is sent again is known. */
  published?: { quiz: string; request: string };
}

export type OwnFiles = ReturnType<typeof createOwnFiles>;

export function createOwnFiles(folder: ContentFolder) {
  const find = (path: string) => locateOwn(folder.location, path);
  const read = async (path: string) => (await readAt(await find(path)))?.bytes;

  async function change<Result>(path: string, work: (location: string) => Promise<Result>) {
    if (!(await folder.isWritable())) throw new AppError('folder_read_only');
    return work((await find(path)).location).catch(explainDiskError);
  }
  const write = (path: string, content: Buffer | string) =>
    change(path, (location) => replaceFile(location, content));
  const remove = (path: string) => change(path, (location) => rm(location, { force: true }));

  async function readDraft(id: string): Promise<DraftRecord | undefined> {
    const bytes = DRAFT_FILE.test(`${id}.json`) ? await read(`drafts/${id}.json`) : undefined;
    return bytes && (JSON.parse(String(bytes)) as DraftRecord);
  }

  return {
    /** A piece that would leave a gap is passed over, and the reply says where to go on from. */
    receivePiece: (id: string, offset: number, bytes: Buffer) =>
      change(`uploads/${id}`, async (location) => {
        if (offset + bytes.length > MAX_UPLOAD_BYTES) throw new AppError('request_too_large');
        await mkdir(dirname(location), { recursive: true });
        if (offset === 0) await removeAbandoned(dirname(location));
        const file = await open(location, constants.O_RDWR | constants.O_CREAT);
        try {
          const { size } = await file.stat();
          if (offset > size) return size;
          return offset + (await file.write(bytes, 0, bytes.length, offset)).bytesWritten;
        } finally {
          await file.close();
        }
      }),

    /** Undefined unless all of it has arrived. */
    async readUpload(id: string, size: number): Promise<Buffer | undefined> {
      const bytes = (await read(`uploads/${id}`)) ?? Buffer.alloc(0);
      return bytes.length === size ? bytes : undefined;
    },
    removeUpload: (id: string) => remove(`uploads/${id}`),

    readDraft,
    /** Those that are still to be published, by id. */
    async listDrafts(): Promise<Map<string, DraftRecord>> {
      const { location, holds } = await find('drafts');
      const drafts = new Map<string, DraftRecord>();
      for (const name of holds === 'folder' ? await readdir(location) : []) {
        const id = DRAFT_FILE.exec(name)?.[1] ?? '';
        const record = await readDraft(id);
        if (record && !record.published) drafts.set(id, record);
      }
      return drafts;
    },
    writeDraft: (id: string, record: Omit<DraftRecord, 'format' | 'changedAt'>) =>
      write(`drafts/${id}.json`, JSON.stringify({ ...record, format: 1, changedAt: Date.now() })),
    async removeDraft(id: string): Promise<void> {
      await remove(`drafts/${id}.json`);
      await remove(`drafts/${id}.paper`);
    },

    readPaper: (id: string) => read(`drafts/${id}.paper`),
    writePaper: (id: string, bytes: Buffer) => write(`drafts/${id}.paper`, bytes),
  };
}

async function removeAbandoned(uploads: string): Promise<void> {
  for (const name of await readdir(uploads)) {
    const found = await stat(join(uploads, name)).catch(() => null);
    if (found && Date.now() - found.mtimeMs > ABANDONED_MS)
      await rm(join(uploads, name), { force: true });
  }
}
