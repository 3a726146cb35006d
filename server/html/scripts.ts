const SIGNS = '0123456789+-−–=()';
const SCRIPTS = {
  sub: { mark: '_', glyphs: '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎' },
  sup: { mark: '^', glyphs: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾' },
};

type Script = keyof typeof SCRIPTS;

/** Raised or lowered text in plain characters: 10⁹, or V_(max) where Unicode has none. */
export function toMarkedScript(text: string, script: Script): string {
  const { mark, glyphs } = SCRIPTS[script];
  const small = Array.from(text.trim(), (character) => glyphs[SIGNS.indexOf(character)]);
  const written = small.every(Boolean) ? small.join('') : `${mark}(${text.trim()})`;
  return text.endsWith(' ') ? `${written} ` : written;
}

/** The same for people, who read and type "Vmax", "HbA1c" and "1st" on the line. */
export function toScript(text: string, script: Script): string {
  const readsOnTheLine = script === 'sub' ? /\p{L}/u : /^\s*(st|nd|rd|th|[®™°∘′*†]+)\s*$/;
  return readsOnTheLine.test(text) ? text : toMarkedScript(text, script);
}
