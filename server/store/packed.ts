import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

/** Higher qualities take many times as long, on the way to a student's result. */
const params = { [constants.BROTLI_PARAM_QUALITY]: 5 };

/** JSON, compressed, in base64. It is for what is written once and always read whole. */
export function pack(value: unknown): string {
  return brotliCompressSync(JSON.stringify(value), { params }).toString('base64');
}

export function unpack(packed: string): unknown {
  return JSON.parse(brotliDecompressSync(Buffer.from(packed, 'base64')).toString());
}
