import { isRecord, readStored, writeStored, type Stored } from './device';

const MAX_LECTURES = 300;

const keyOf = (userId: string) => `lastPages:${userId}`;

function readAll(userId: string): Stored {
  const { pages } = readStored(keyOf(userId));
  return isRecord(pages) ? pages : {};
}

export function readLastPage(userId: string, lecture: string): number {
  const page = readAll(userId)[lecture];
  return typeof page === 'number' && Number.isInteger(page) && page > 0 ? page : 1;
}

export function writeLastPage(userId: string, lecture: string, page: number): void {
  const others = Object.entries(readAll(userId)).filter(([other]) => other !== lecture);
  const pages = { ...Object.fromEntries(others.slice(1 - MAX_LECTURES)), [lecture]: page };
  writeStored(keyOf(userId), { pages });
}
