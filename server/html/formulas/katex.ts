import katex from 'katex';
import 'katex/contrib/mhchem';
import { INKS, nameOfInk, parseColour } from '../styles/colours';

const MAX_TEX_LENGTH = 10_000;

/** What MathJax takes and KaTeX does not, each with a form that both take. */
const RESPELLINGS: [RegExp, string][] = [
  [/\s+/g, ' '],
  [/\\mbox\b/g, '\\text'],
  [/\\begin\{eqnarray\*?\}/g, '\\begin{array}{rcl}'],
  [/\\end\{eqnarray\*?\}/g, '\\end{array}'],
  [/\\(begin|end)\{align(at)?\*?\}/g, '\\$1{aligned$2}'],
  [/\\(begin|end)\{(equation|gather|multline)\*?\}/g, '\\$1{gathered}'],
  [/\\(label|require)\{[^{}]*\}|\\(nonumber|notag)\b/g, ''],
  // To TeX it begins a comment, which would swallow the rest of the formula.
  [/(?<!\\)%/g, '\\%'],
];
const IN_WHITE = /\\(?:text)?color ?\{(?:white|#f{3}|#f{6})\} ?\{(?:[^{}]|\{[^{}]*\}){0,500}\}/gi;
const COLOUR_COMMAND = /(\\(?:text)?color) ?\{([#\w]+)\}/g;

export function respell(tex: string): string {
  // White is hidden on the page, but may be meant to be read in a coloured box.
  const shown = /colorbox|bbox/.test(tex) ? tex : tex.replace(IN_WHITE, '\\;');
  return RESPELLINGS.reduce((text, [from, to]) => text.replace(from, to), shown).replace(
    COLOUR_COMMAND,
    (found, command: string, value: string) => {
      const colour = parseColour(value.toLowerCase());
      if (!colour) return found;
      const name = nameOfInk(colour);
      return `${command}{${name ? INKS[name] : 'currentcolor'}}`;
    },
  );
}

/** Null for a formula that the app, which also uses KaTeX, could not typeset. */
export function texToMathml(tex: string, displayMode: boolean): string | null {
  if (tex.length > MAX_TEX_LENGTH) return null;
  try {
    return katex.renderToString(tex, { displayMode, output: 'mathml', strict: false });
  } catch {
    return null;
  }
}
