declare module 'katex/contrib/auto-render' {
  import type { KatexOptions } from 'katex';

  interface AutoRenderOptions extends KatexOptions {
    delimiters: { left: string; right: string; display: boolean }[];
    errorCallback: () => void;
  }

  export default function renderMathInElement(root: HTMLElement, options: AutoRenderOptions): void;
}

declare module 'katex/contrib/mhchem';
