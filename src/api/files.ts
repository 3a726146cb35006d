import { queryOptions } from '@tanstack/react-query';
import type { DownloadRequest } from '#contract/week';
import type { Path } from './endpoint-types';
import type { Call, Http } from './http';

export function fileCalls(http: Http) {
  async function fetchBlob<P extends Path<'GET'>>(path: P, call: Call<'GET', P>): Promise<Blob> {
    const chunks: BlobPart[] = [];
    let type = '';
    await http.stream('GET', path, call, (chunk, { headers }) => {
      chunks.push(chunk);
      type = headers.get('content-type') ?? '';
    });
    return new Blob(chunks, { type });
  }

  const fetchPicture = async (ref: string, signal?: AbortSignal) =>
    toDataUri(await fetchBlob('/files', { query: { ref }, signal }));

  return {
    fetchBlob,
    fetchPicture,

    /** Unlike a resource's own download, this does not count as a view. */
    downloadAddress: (body: DownloadRequest, signal: AbortSignal) =>
      http.post('/downloads', { body, signal }),

    /** A player or a link can send no token, so it gets an address that works for a while. */
    fileAddress: (ref: string, verify?: boolean) =>
      http.post('/files/address', { body: { ref, verify } }),

    /** An `<img>` can send no token, so a picture is fetched and handed over as an address. */
    pictureQuery: (ref: string) =>
      queryOptions({
        queryKey: ['picture', ref],
        queryFn: () => fetchPicture(ref),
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
