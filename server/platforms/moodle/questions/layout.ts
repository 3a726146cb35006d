/** For each page of an attempt, Moodle's own numbers for its slots, in the order shown. */
export type Layout = number[][];

/** Moodle lists the slots with commas, and a 0 at the end of each page. */
export function readLayout(listed: string | null | undefined): Layout {
  const pages = (listed ?? '').split(/\b0\b/).map((page) => page.match(/\d+/g)?.map(Number) ?? []);
  return pages.filter((slots) => slots.length > 0);
}

/** Whether a position, counted from 1, is in the attempt but on another page than this. */
export function isOffPage(layout: Layout, page: number, position: number): boolean {
  return ![page, -1].includes(pageOf(layout, position));
}

/** The page of the slot at this position, counted from 1. */
export function pageOf(layout: Layout, position: number): number {
  return layout.flatMap((slots, page) => slots.map(() => page))[position - 1] ?? -1;
}
