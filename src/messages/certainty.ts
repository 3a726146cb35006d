import type { Answer } from '#contract/questions';
import { messages } from '.';

/** An answer's HTML with its certainty, which may be all that sets it apart from another. */
export function withCertainty(html: string, { certainty }: Pick<Answer, 'certainty'>): string {
  const { behaviour: words, blank } = messages.attempt;
  if (!certainty) return html;
  return `${html || blank}<p>${words.certainty(words.certainties[certainty])}</p>`;
}
