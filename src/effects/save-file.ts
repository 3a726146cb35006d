import type { Obtained } from '../domain/files';

/** Long enough for a browser to have started reading it. */
const BLOB_LIFETIME_MS = 60_000;

/** Telegram's own browser ignores a `blob:` link. Its user agent is Chrome's, but it adds one of these. */
export const dropsBlobLinks = () => 'TelegramWebview' in window || 'TelegramWebviewProxy' in window;

export function saveFile(file: Obtained): void {
  const link = document.createElement('a');
  if (file instanceof File) {
    // An HTML or SVG file opened from a blob would run as a page of this site.
    const type = /html|xml/i.test(file.type) ? 'application/octet-stream' : file.type;
    link.href = URL.createObjectURL(new Blob([file], { type }));
    link.download = file.name;
    setTimeout(() => URL.revokeObjectURL(link.href), BLOB_LIFETIME_MS);
  } else {
    link.href = file.address;
    link.download = '';
  }
  link.click();
}
