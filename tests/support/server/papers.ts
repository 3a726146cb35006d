/** A question's stem, its choices, all that a student sees of it, and what earns its marks. */
export function summarise({ stemHtml, generalFeedbackHtml, body }) {
  const options = body.options ?? [];
  const choices = body.type === 'truefalse' ? [] : options.map(({ html }) => html);
  const keys = (body.accepted ?? options)
    .filter(({ credit }) => credit > 0)
    .map(({ html, pattern }) => html ?? pattern);
  const shown = [stemHtml, ...choices].join('\n');
  return { stem: stemHtml, choices, keys, feedback: generalFeedbackHtml, shown };
}
