/** Moodle's types that draw their content anew for each attempt, each with the type that it looks like. */
const DRAWN_LIKE = new Map([
  ['calculated', 'numerical'],
  ['calculatedsimple', 'numerical'],
  ['calculatedmulti', 'multichoice'],
  ['randomsamatch', 'match'],
  // It may show only some of its items, and nothing says whether it does.
  ['ordering', 'ordering'],
]);

export function looksLike(type: string): string {
  return DRAWN_LIKE.get(type) ?? type;
}

/**
 * Each variant of such a question has an id of its own. Keys, explanations, class shares and
 * answers carried into a retry all go by id, so none can reach another variant.
 */
export function hasVariants(type: string): boolean {
  return DRAWN_LIKE.has(type);
}
