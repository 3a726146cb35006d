/** A language model that writes explanations. */
export interface Explainer {
  /**
   * The answer in Markdown, piece by piece, within bounds of time and length. It ends normally only
   * if the answer is complete and not empty. Otherwise it fails with `explainer_failed`.
   */
  explain(prompt: Prompt, signal: AbortSignal): AsyncIterable<string>;
}

export interface Prompt {
  instructions: string;
  question: string;
}
