import 'katex/dist/katex.min.css';
import renderMathInElement from 'katex/contrib/auto-render';

/** Heavy, so imported only for text that holds TeX. A formula that is faulty stays as its source. */
export function typeset(root: HTMLElement): void {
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
