import type * as Core from 'pdfjs-dist';
import core from 'pdfjs-dist/legacy/build/pdf.min.mjs?url';
import worker from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import type * as Viewer from 'pdfjs-dist/legacy/web/pdf_viewer.mjs';
import viewer from 'pdfjs-dist/legacy/web/pdf_viewer.mjs?url';
import dingbats from 'pdfjs-dist/standard_fonts/FoxitDingbats.pfb?url';
import symbols from 'pdfjs-dist/standard_fonts/FoxitSymbol.pfb?url';
import jpeg2000 from 'pdfjs-dist/wasm/openjpeg_nowasm_fallback.js?url';
import { Failure } from '../../domain/failure';

/**
 * pdf.js is served as it ships, and not bundled. Its addresses then outlast a release of Rounds,
 * and so does the copy that a saved course needs. The legacy build runs on older phones.
 */

export type Pdfjs = Awaited<ReturnType<typeof loadPdfjs>>;

/** The service worker answers from the cache of this name. */
const CACHE = 'pdfjs';

const absolute = (address: string) => new URL(address, location.href).href;
const folderOf = (address: string) => new URL('.', absolute(address)).href;

function asUnreachable(error: unknown): never {
  throw error instanceof TypeError ? new Failure('network', {}, error) : error;
}

export async function loadPdfjs() {
  // Fetched first, since a browser never retries an import that has failed.
  await Promise.all([core, viewer, worker].map(async (file) => (await fetch(file)).blob())).catch(
    asUnreachable,
  );
  // The viewer needs the core to have run.
  const lib = (await import(/* @vite-ignore */ core)) as typeof Core;
  const web = (await import(/* @vite-ignore */ viewer)) as typeof Viewer;
  lib.GlobalWorkerOptions.workerSrc = worker;
  const options = {
    standardFontDataUrl: folderOf(symbols),
    wasmUrl: folderOf(jpeg2000),
    // The content security policy allows neither.
    useWasm: false,
    isEvalSupported: false,
  };
  return { lib, web, options };
}

/** Keeps this version on the device, and no other. */
export async function storePdfjs(): Promise<void> {
  // With no HTTPS there is neither this cache nor a service worker to read it.
  if (!isSecureContext) return;
  const cache = await caches.open(CACHE);
  const wanted = [core, viewer, worker, symbols, dingbats, jpeg2000].map(absolute);
  const stored = (await cache.keys()).map(({ url }) => url);
  await Promise.all([
    ...wanted.filter((url) => !stored.includes(url)).map((url) => cache.add(url)),
    ...stored.filter((url) => !wanted.includes(url)).map((url) => cache.delete(url)),
  ]).catch(asUnreachable);
}
