import 'katex/dist/katex.min.css';
import renderMathInElement from 'katex/contrib/auto-render';

const CHEMISTRY = /\\(ce|pu)\b/;

/** Heavy, so imported only for text that holds TeX. A formula that is faulty stays as its source. */
export async function typeset(root: HTMLElement): Promise<void> {
  // Offline without it, the other formulas are still typeset.
  if (CHEMISTRY.test(root.textContent)) await import('katex/contrib/mhchem').catch(() => undefined);
  renderMathInElement(root, {
    delimiters: [
      { left: '$$', right: '$$', display: true },
      { left: '\\[', right: '\\]', display: true },
      { left: '\\(', right: '\\)', display: false },
    ],
    strict: false,
    errorCallback: () => undefined,
  });
}
