/** Long enough for a browser to have started reading it. */
const BLOB_LIFETIME_MS = 60_000;

export function saveFile(blob: Blob, name: string): void {
  const link = document.createElement('a');
  // An HTML or SVG file opened from a blob would run as a page of this site.
  const type = /html|xml/i.test(blob.type) ? 'application/octet-stream' : blob.type;
  link.href = URL.createObjectURL(new Blob([blob], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), BLOB_LIFETIME_MS);
}
