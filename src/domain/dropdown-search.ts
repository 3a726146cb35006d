import { MAX_DROPDOWN_MATCHES } from './constants';

/** Accents come off first, so that "cote" finds Côte d'Ivoire from any keyboard. */
function lettersAndSpaces(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[^\p{L} ]/gu, '')
    .replace(/ +/g, ' ')
    .trimStart()
    .toLowerCase();
}

/** The few items to show: those whose label starts with the query, then the rest. */
export function searchItems<Item extends { label: string }>(items: Item[], query: string): Item[] {
  const prefix = lettersAndSpaces(query);
  const matches = items.filter(({ label }) => lettersAndSpaces(label).startsWith(prefix));
  return [...new Set([...matches, ...items])].slice(0, MAX_DROPDOWN_MATCHES);
}
