import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const COMPRESSIBLE = /\.(m?js|css|html)$/;
const encoders = { br: promisify(brotliCompress), gz: promisify(gzip) };

/** Compresses the app once, as hard as it goes, so that the server only has to hand it over. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir = '' }, bundle) {
      const files = Object.values(bundle).filter(({ fileName }) => COMPRESSIBLE.test(fileName));
      await Promise.all(
        files.flatMap((file) =>
          Object.entries(encoders).map(async ([extension, encode]) => {
            const content = file.type === 'chunk' ? file.code : file.source;
            await writeFile(join(dir, `${file.fileName}.${extension}`), await encode(content));
          }),
        ),
      );
    },
  };
}
