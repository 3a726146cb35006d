import { LRUCache } from 'lru-cache';

const MAX_CHARACTERS = 4_000_000;
const ENTRY_OVERHEAD = 100;

/** Remembers recent results, since a class that starts a quiz is all sent the same HTML. */
export function memoise(convert: (html: string) => string): (html: string) => string {
  const results = new LRUCache<string, string>({
    maxSize: MAX_CHARACTERS,
    sizeCalculation: (result, html) => result.length + html.length + ENTRY_OVERHEAD,
    memoMethod: (html) => convert(html),
  });
  return (html) => results.memo(html);
}
