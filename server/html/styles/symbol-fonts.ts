/** Word writes µ as an "m" in the Symbol font. Without the font, 5 µg would read 5 mg. */
const FONTS = new Map([
  [
    'symbol',
    pairs(
      'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ£¥«¬\u00ad®¯³´µ¶·¸¹º»ÖÛÞ',
      'αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ≤∞↔←↑→↓≥×∝∂•÷≠≡≈√⇔⇒',
    ),
  ],
  ['wingdings', pairs('ßàáâçèéêûü§Øv', '←→↑↓←→↑↓✗✓▪➢❖')],
]);

function pairs(typed: string, drawn: string): Map<string, string> {
  return new Map(Array.from(typed, (letter, at) => [letter, drawn.charAt(at)]));
}

export function fromSymbolFont(text: string, font: string): string {
  const signs = FONTS.get(font.replace(/ ?mt$/, ''));
  if (!signs) return text;
  // Word may also move a letter up by F000, into the private use area.
  const typed = (letter: string) => String.fromCharCode(letter.charCodeAt(0) % 0xf000);
  return text.replace(/\S/g, (letter) => signs.get(typed(letter)) ?? typed(letter));
}
