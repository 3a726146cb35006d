import type { UnsentAnswer } from '../domain/outbox';
import { readStored, removeStored, writeStored } from './device';

const KEY = 'leftView';
const FIRST_SCREEN = 'firstScreen';
/** Unsent answers share this storage, and must never be crowded out. */
const MAX_LENGTH = 60_000;

export interface LeftCard {
  id: string;
  html: string;
  box: Record<'top' | 'left' | 'width' | 'height', number>;
  /** For each choice in order, what picking it puts in the outbox. */
  picks: { key: string; unsent: UnsentAnswer }[];
}

/** All that must be the same for the same HTML to be right again. */
function describeView(userId: string): string {
  const { lang, dataset } = document.documentElement;
  return JSON.stringify([userId, location.pathname, innerWidth, lang, dataset.build]);
}

function write(key: string, userId: string, until: number, content: unknown): void {
  const view = { shownIn: describeView(userId), until, content };
  if (JSON.stringify(view).length > MAX_LENGTH || !writeStored(key, view)) removeStored(key);
}

function read(key: string, userId: string): unknown {
  const { shownIn, until, content } = readStored(key);
  return shownIn === describeView(userId) && Number(until) > Date.now() ? content : undefined;
}

/** The questions that were on screen when the student left an attempt's tab. */
export const writeLeftView = (userId: string, until: number, cards: LeftCard[]) =>
  write(KEY, userId, until, cards);
export function readLeftView(userId: string): LeftCard[] {
  const cards = read(KEY, userId);
  return Array.isArray(cards) ? (cards as LeftCard[]) : [];
}
export const removeLeftView = () => removeStored(KEY);

/** The first screen's HTML, as it was last shown. */
export const writeFirstScreen = (userId: string, until: number, html: string) =>
  write(FIRST_SCREEN, userId, until, html);
export function readFirstScreen(userId: string): string {
  const html = read(FIRST_SCREEN, userId);
  return typeof html === 'string' ? html : '';
}
export const removeFirstScreen = () => removeStored(FIRST_SCREEN);
