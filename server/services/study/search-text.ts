const MAX_WORDS = 10;

/** Letters that people type one for another. Hamza and madda are marks, so they go anyway. */
const ALIKE: Record<string, string> = {
  ٱ: 'ا',
  ى: 'ي',
  ی: 'ي',
  ة: 'ه',
  ک: 'ك',
  '’': "'",
  '−': '-',
};
const ALIKE_LETTER = new RegExp(`[${Object.keys(ALIKE).join('')}]`, 'g');
/** Accents, vowel marks, the stretching tatweel, and what takes no room. */
const IGNORED = /[\p{M}\p{Cf}ـ]/gu;
/** Where a number's power begins. Flattened like the 2 of CO₂, 10⁹ would be 109. */
const POWER = /(?<=\d)(?=[⁺⁻]?[⁰¹²³⁴-⁹])/g;

/** Text as searches compare it. Done here, since databases disagree on case and accents. */
export function foldText(text: string): string {
  return text
    .replace(POWER, '^')
    .normalize('NFKD')
    .toLowerCase()
    .replace(IGNORED, '')
    .replace(/\p{Cc}/gu, ' ')
    .replace(ALIKE_LETTER, (letter) => ALIKE[letter] ?? letter)
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

export function searchWords(search = ''): string[] {
  return [...new Set(foldText(search).split(/\s+/).filter(Boolean))].slice(0, MAX_WORDS);
}
