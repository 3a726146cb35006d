import type { GradeRow } from '#contract/grades';

export interface GradeGroup {
  category: string | null;
  rows: GradeRow[];
}

/** Neighbouring rows of one category, in the platform's order. A category ends with its total. */
export function groupGrades(rows: GradeRow[]): GradeGroup[] {
  const groups: GradeGroup[] = [];
  for (const row of rows) {
    const group = groups.at(-1);
    if (group?.category === row.category && !group.rows.at(-1)?.isSubtotal) group.rows.push(row);
    else groups.push({ category: row.category, rows: [row] });
  }
  return groups;
}
