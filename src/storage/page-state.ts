import { isRecord, readStored, writeStored, type Stored } from './device';

const PAGE_STATE = 'pageState';
const MAX_PAGES = 100;
const MAX_VIEWED = 5000;

export interface PagePosition {
  scroll: number;
  /** The element at the top of the screen, for pages whose height settles only as they are read. */
  anchor?: { id: string; top: number };
}

function readPart(name: 'pages' | 'viewed'): Stored {
  const part = readStored(PAGE_STATE)[name];
  return isRecord(part) ? part : {};
}

export function readPosition(path: string): PagePosition {
  const page = readPart('pages')[path];
  if (!isRecord(page) || typeof page.scroll !== 'number') return { scroll: 0 };
  const { id, top } = isRecord(page.anchor) ? page.anchor : ({} as Stored);
  const isAnchored = typeof id === 'string' && typeof top === 'number';
  return { scroll: page.scroll, anchor: isAnchored ? { id, top } : undefined };
}

export function writePosition(path: string, position: PagePosition): void {
  const others = Object.entries(readPart('pages')).filter(([other]) => other !== path);
  const pages = { ...Object.fromEntries(others.slice(1 - MAX_PAGES)), [path]: position };
  writeStored(PAGE_STATE, { ...readStored(PAGE_STATE), pages });
}

/** Positions are one student's, so those of whoever was here before are dropped. */
export function claimPositions(userId: string): void {
  const state = readStored(PAGE_STATE);
  if (state.owner !== userId) writeStored(PAGE_STATE, { ...state, pages: {}, owner: userId });
}

/** The ids of the modules and courses that this student has opened, the latest last. */
export function readViewed(userId: string): string[] {
  const ids = readPart('viewed')[userId];
  return Array.isArray(ids) ? ids.filter((id) => typeof id === 'string') : [];
}

export function addViewed(userId: string, id: string): void {
  const ids = [...readViewed(userId).filter((other) => other !== id), id].slice(-MAX_VIEWED);
  const viewed = { ...readPart('viewed'), [userId]: ids };
  writeStored(PAGE_STATE, { ...readStored(PAGE_STATE), viewed });
}
