/** Words, and each digit and sign by itself. */
const TOKEN = /[\p{L}\p{M}]+|\S/gu;
const MIN_LETTERS = 4;
/** In a word this short, a capital after the first letter marks a code: NADH, HBsAg, VIII. */
const MAX_CODE_LETTERS = 5;

/**
 * Whether two texts differ only by slips of the pen, one to a word. In doubt they do not: numbers,
 * signs, short words and codes must be the same, since "10 mg" and "vitamin C" have close
 * neighbours that mean something else.
 */
export function isRespelling(first: string, second: string): boolean {
  const [before, after] = [tokensOf(first), tokensOf(second)];
  return (
    before.length === after.length &&
    before.every((token, index) => isSameWord(token, after[index] ?? ''))
  );
}

/** Without a closing full stop, accents, or Arabic's vowel marks, hamzas and tatweel. */
function tokensOf(text: string): string[] {
  const plain = text.normalize('NFD').replace(/(?<=\p{L})[\p{M}\u0640]+|\.$/gu, '');
  // These two pairs are written for each other at the end of a word.
  const folded = plain.replaceAll('ة', 'ه').replaceAll('ى', 'ي');
  return folded.match(TOKEN) ?? [];
}

function isSameWord(first: string, second: string): boolean {
  if (first === second) return true;
  if (!isOrdinaryWord(first) || !isOrdinaryWord(second)) return false;
  const [one, other] = [first.toLowerCase(), second.toLowerCase()];
  // A letter wrongly doubled, or left single, is not counted as the slip.
  const undoubled = (word: string) => word.slice(0, 2) + word.slice(2).replace(/(.)\1/g, '$1');
  return isOneSlip(one, other) || isOneSlip(undoubled(one), undoubled(other));
}

function isOrdinaryWord(word: string): boolean {
  return word.length >= MIN_LETTERS && (word.length > MAX_CODE_LETTERS || !/.\p{Lu}/u.test(word));
}

/**
 * At most one letter added or dropped, or two neighbours swapped. A replaced letter is too often
 * another word: osteoblast and osteoclast, ileum and ilium, lactose and lactase.
 */
function isOneSlip(first: string, second: string): boolean {
  if (first === second) return true;
  let at = 0;
  while (first[at] === second[at]) at++;
  const [one, other] = [first.slice(at), second.slice(at)];
  if (one === other.charAt(1) + other.charAt(0) + other.slice(2)) return true;
  // A letter in front can make an opposite, as in atypical.
  return at >= 1 && (one.slice(1) === other || one === other.slice(1));
}
