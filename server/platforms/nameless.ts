import mime from 'mime';
import type { PlatformFile } from './platform';

const MEDIA = /^(audio|video|image)\//;

/** The name of a recording or a picture is often the diagnosis. */
export function namelessIfMedia(file: PlatformFile): PlatformFile {
  const [, kind] = MEDIA.exec(file.mimeType) ?? [];
  const extension = /\.(\w+)$/.exec(file.name)?.[1] ?? mime.getExtension(file.mimeType);
  return kind ? { ...file, name: `${kind}.${extension ?? 'bin'}` } : file;
}
