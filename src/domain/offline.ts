import type { OfflineItem } from '#contract/week';

/** What is on the device of one item. */
export interface Receipt {
  version: string;
  size: number;
}

export interface SavedCourse {
  _id: string;
  name: string;
  /** What the course offered at `checkedAt`. */
  items: OfflineItem[];
  checkedAt: number;
  /** By `itemKey`. */
  receipts: Partial<Record<string, Receipt>>;
  /** Saving was begun and has not been stopped, so it goes on after a reload. */
  isUnderWay: boolean;
}

export const itemKey = ({ type, _id }: OfflineItem) => `${type}:${_id}`;

export const isQuiz = ({ type }: OfflineItem) => type === 'quiz';

/** The items that are not on the device, or have changed since. */
export const missingItems = ({ items, receipts }: SavedCourse) =>
  items.filter((item) => receipts[itemKey(item)]?.version !== item.version);

export const sizeOf = (items: ({ size: number | null } | undefined)[]) =>
  items.reduce((sum, item) => sum + (item?.size ?? 0), 0);

export const savedSize = ({ receipts }: SavedCourse) => sizeOf(Object.values(receipts));

/** A small item costs its round trips, so it moves the bar too. */
const LEAST_WEIGHT = 20_000;
const weightOf = (items: OfflineItem[]) =>
  items.reduce((sum, { size }) => sum + (size ?? 0) + LEAST_WEIGHT, 0);

/** From 0 to 1. `received` is what has come of the item that is under way. */
export function savedShare(course: SavedCourse, received: number): number {
  const left = Math.max(0, weightOf(missingItems(course)) - received);
  return left === 0 ? 1 : 1 - left / weightOf(course.items);
}

export const isDeviceFull = (error: unknown) =>
  error instanceof DOMException && error.name === 'QuotaExceededError';
