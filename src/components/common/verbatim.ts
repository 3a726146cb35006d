/** Props for a field whose text must arrive as typed. No spellcheck also means no smart quotes. */
export const VERBATIM = {
  autoComplete: 'off',
  autoCorrect: 'off',
  autoCapitalize: 'none',
  spellCheck: false,
} as const;
