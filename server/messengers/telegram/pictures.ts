import type { PhotoSize } from 'grammy/types';
import type { Picture } from '../messenger';
import { asApiSignal, type Client } from './client';

const MAX_PICTURES = 3;
/** Avatars are small, so the larger sizes are not worth keeping. */
const MAX_SIZES = 2;
const MAX_BYTES = 512 * 1024;
/** For all of them together. The student is looking at a spinner meanwhile. */
const TIME_LIMIT_MS = 8000;

/** Telegram's file server may not say what a file is, so its first bytes do. */
const SIGNATURES = { 'image/jpeg': 'ffd8ff', 'image/png': '89504e47' };

/** A user's profile pictures, without those that fail, which go to `onFault`. */
export async function downloadPictures(
  client: Client,
  userId: number,
  onFault: (error: unknown) => void,
): Promise<Picture[]> {
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  const leaveOut = (error: unknown) => {
    onFault(error);
    return [];
  };

  const photos = await client.api
    .getUserProfilePhotos(userId, { limit: MAX_PICTURES }, asApiSignal(signal))
    .then((found) => found.photos)
    .catch(leaveOut);
  const pictures = await Promise.all(
    photos.map((sizes) => {
      const smallest = sizes.toSorted((a, b) => a.width - b.width).slice(0, MAX_SIZES);
      return Promise.all(smallest.map((size) => download(client, size, signal))).catch(leaveOut);
    }),
  );
  return pictures.filter((picture) => picture.length > 0);
}

async function download(client: Client, size: PhotoSize, signal: AbortSignal): Promise<string> {
  const { file_path: path = '' } = await client.api.getFile(size.file_id, asApiSignal(signal));
  const response = await fetch(client.fileUrl(path), { signal });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new Error(`The download was answered with ${response.status}.`);
  }

  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
    length += chunk.length;
    if (length > MAX_BYTES) throw new Error('The picture is too large.');
    chunks.push(chunk);
  }

  const bytes = Buffer.concat(chunks);
  const start = bytes.toString('hex', 0, 4);
  const [type] = Object.entries(SIGNATURES).find(([, hex]) => start.startsWith(hex)) ?? [];
  if (!type) throw new Error('The download is not a picture.');
  return `data:${type};base64,${bytes.toString('base64')}`;
}
