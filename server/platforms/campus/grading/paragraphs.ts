import { escapeHtml } from '../../../html/escape';

/** An administrator's plain text as course HTML. Each line takes its own direction. */
export function paragraphs(text: string): string {
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== '');
  return lines.map((line) => `<p dir="auto">${escapeHtml(line)}</p>`).join('');
}
