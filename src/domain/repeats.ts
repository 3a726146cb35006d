/** An item that is added between two pages pushes the last of one into the next. */
export function withoutRepeats<Item extends { _id: string }>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item._id, item])).values()];
}
