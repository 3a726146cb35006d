/** Arabic-Indic digits and the Arabic decimal point, as their Latin twins. */
export function latinDigits(text: string): string {
  // Both ranges of digits start at a multiple of 16.
  return text
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll('\u066b', '.');
}
