import type { EssayRules } from '#contract/essay-rules';
import { isUnformatted } from '#contract/essay-text';

/** Whether a client that knows only `written` may answer it. It must not flatten any formatting. */
export function isPlainEssay(rules: EssayRules | undefined, html: string): boolean {
  return (
    rules !== undefined &&
    rules.files === undefined &&
    ['editor', 'plain', 'monospaced'].includes(rules.format) &&
    isUnformatted(html)
  );
}
