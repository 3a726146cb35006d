const WORD = 'explanation|feedback|rationale|الشرح|التفسير|التعليل';
const LABEL = new RegExp(String.raw`^(?:${WORD})\s*(?:[:：]\s*|$)`, 'i');

/** What follows "Explanation:", if that is how the line starts. */
export function explanationIn(line: string): string | null {
  const found = LABEL.exec(line)?.[0];
  return found === undefined ? null : line.slice(found.length);
}

/** Cuts some text at its first line that starts "Explanation:". */
export function takeExplanation(text: string): { before: string; explanation: string | null } {
  const lines = text.split('\n');
  const openings = lines.map((line) => explanationIn(line.trimStart()));
  // A missing word may end its sentence with a bare "feedback".
  const at = openings.findIndex(
    (opening, index) => opening !== null && (index > 0 || /[:：]/.test(lines[0] ?? '')),
  );
  if (at < 0) return { before: text, explanation: null };
  return {
    before: lines.slice(0, at).join('\n'),
    explanation: [openings[at], ...lines.slice(at + 1)].join('\n').trim(),
  };
}
