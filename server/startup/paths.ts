import { fileURLToPath } from 'node:url';

/** This file is two folders deep both as source and built, in `dist/server`. */
const inPackage = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const SAMPLE_CONTENT = inPackage('content');
export const WEB_ROOT = inPackage('dist/web');
