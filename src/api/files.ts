import { queryOptions } from '@tanstack/react-query';
import type { Resource } from '#contract/catalogue';
import type { Path } from './endpoint-types';
import type { Call, Http } from './http';

/** The share received, or null while the size is unknown. */
type OnProgress = (fraction: number | null) => void;

export function fileCalls(http: Http) {
  async function fetchBlob<P extends Path<'GET'>>(
    path: P,
    call: Call<'GET', P>,
    onProgress?: OnProgress,
  ): Promise<Blob> {
    const chunks: BlobPart[] = [];
    let received = 0;
    let type = '';
    await http.stream('GET', path, call, (chunk, { headers }) => {
      chunks.push(chunk);
      received += chunk.length;
      type = headers.get('content-type') ?? '';
      const total = Number(headers.get('content-length'));
      onProgress?.(total > 0 ? Math.min(1, received / total) : null);
    });
    return new Blob(chunks, { type });
  }

  return {
    fetchBlob,
    download: ({ _id, file }: Resource, signal: AbortSignal, onProgress?: OnProgress) =>
      fetchBlob(
        '/resources/:id',
        {
          params: { id: _id },
          query: { download: 'true' },
          headers: { 'content-type': file.mimeType },
          signal,
        },
        onProgress,
      ),

    /** A player or a link can send no token, so it gets an address that works for a while. */
    fileAddress: (ref: string, verify?: boolean) =>
      http.post('/files/address', { body: { ref, verify } }),

    /** An `<img>` can send no token, so a picture is fetched and handed over as an address. */
    pictureQuery: (ref: string) =>
      queryOptions({
        queryKey: ['picture', ref],
        queryFn: async () => toDataUri(await fetchBlob('/files', { query: { ref } })),
        staleTime: Infinity,
        meta: { keepOffline: true },
      }),
  };
}

/** Not a blob address: an SVG opened from one would share this site's origin, and its storage. */
export function toDataUri(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('The picture could not be read.'));
    reader.readAsDataURL(blob);
  });
}
