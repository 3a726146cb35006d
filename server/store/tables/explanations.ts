export interface ExplanationTables {
  /** Complete answers in Markdown. `key` is a digest of the whole prompt. */
  explanations: { key: string; content: string; created_at: number };
}
