import mime from 'mime';
import type { Attachment } from '#contract/reading';
import { fileRefOf } from '../site/files';
import { packRef } from '../site/html';
import type { MoodleFile } from './replies';

export function attachmentsOf(files: MoodleFile[], siteUrl: string): Attachment[] {
  return files.flatMap(({ filename: name, filesize, mimetype, fileurl, url }) => {
    const path = fileRefOf(fileurl ?? url ?? '', siteUrl);
    if (path === null) return [];
    const mimeType = mimetype ?? mime.getType(name) ?? 'application/octet-stream';
    return { ref: packRef(path), name, mimeType, size: filesize ?? null };
  });
}
