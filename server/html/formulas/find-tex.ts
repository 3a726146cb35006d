const ENVIRONMENTS = 'eqnarray|equation|align|alignat|gather|multline|array|cases|[pbv]?matrix';
/** `\\` is matched only to be passed over, so that a row's `\\[2pt]` opens nothing. */
const OPENER = String.raw`\\\\|\\\(|\\\[|\$\$|\[tex\]|\\begin\{(?:${ENVIRONMENTS})\*?\}`;
const CLOSERS: Partial<Record<string, string>> = {
  '\\(': '\\)',
  '\\[': '\\]',
  $$: '$$',
  '[tex]': '[/tex]',
};

export const MAY_HOLD_TEX = /\\[([]|\$\$|\[tex\]|\\begin\{/;

export interface Formula {
  start: number;
  end: number;
  tex: string;
  isDisplayed: boolean;
}

/** The formulas in some text, by the delimiters that Moodle's MathJax takes. */
export function findTex(text: string): Formula[] {
  const formulas: Formula[] = [];
  const openers = new RegExp(OPENER, 'g');
  // Remembered, or a long run of openers would be searched again from each.
  const unclosed = new Set(['\\\\']);
  for (let found; (found = openers.exec(text));) {
    const { 0: opener, index: start } = found;
    const closer = CLOSERS[opener] ?? opener.replace('begin', 'end');
    const at = unclosed.has(opener) ? -1 : text.indexOf(closer, openers.lastIndex);
    if (at < 0) {
      unclosed.add(opener);
      continue;
    }
    const end = at + closer.length;
    const tex = opener in CLOSERS ? text.slice(openers.lastIndex, at) : text.slice(start, end);
    formulas.push({ start, end, tex, isDisplayed: opener !== '\\(' && opener !== '[tex]' });
    openers.lastIndex = end;
  }
  return formulas;
}

export function replaceTex(text: string, write: (formula: Formula) => string): string {
  let from = 0;
  const pieces = findTex(text).map((formula) => {
    const before = text.slice(from, formula.start);
    from = formula.end;
    return before + write(formula);
  });
  return pieces.join('') + text.slice(from);
}

/** In the delimiters that the app and Anki both know. */
export function delimit({ tex, isDisplayed }: Pick<Formula, 'tex' | 'isDisplayed'>): string {
  return isDisplayed ? `\\[${tex}\\]` : `\\(${tex}\\)`;
}
