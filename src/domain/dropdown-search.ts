import { foldText } from '#contract/search';
import { MAX_DROPDOWN_MATCHES } from './constants';

interface Searchable {
  label: string;
  /** Other names by which it is found. */
  aliases?: string[];
}

/** Accents come off first, so that "cote" finds Côte d'Ivoire from any keyboard. */
function lettersAndSpaces(text: string): string {
  return foldText(text)
    .replace(/[^\p{L} ]/gu, '')
    .replace(/ +/g, ' ')
    .trim();
}

/** People say السودان and سودان alike. */
const withoutArticles = (text: string) => text.replace(/(^| )ال(?=\p{L})/gu, '$1');

const plain = (text: string) => withoutArticles(lettersAndSpaces(text));
const namesOf = ({ label, aliases = [] }: Searchable) => [label, ...aliases].map(plain);

/** The few items to show: the matches, best first, then others. None if nothing matches. */
export function searchItems<Item extends Searchable>(items: Item[], query: string): Item[] {
  if (query.trim() === '') return items.slice(0, MAX_DROPDOWN_MATCHES);
  const typed = lettersAndSpaces(query);
  const bare = withoutArticles(typed);
  if (typed === '') return [];
  const matches = [
    ...items.filter((item) => namesOf(item).includes(bare)),
    ...items.filter(({ label }) => lettersAndSpaces(label).startsWith(typed)),
    ...items.filter((item) => namesOf(item).some((name) => ` ${name}`.includes(` ${bare}`))),
  ];
  return matches.length ? [...new Set([...matches, ...items])].slice(0, MAX_DROPDOWN_MATCHES) : [];
}

/** The one item that this text names in full. */
export function findNamed<Item extends Searchable>(items: Item[], text: string): Item | undefined {
  const name = plain(text);
  return name ? items.find((item) => namesOf(item).includes(name)) : undefined;
}
