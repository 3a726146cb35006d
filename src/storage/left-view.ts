import type { UnsentAnswer } from '../domain/outbox';
import { readStored, removeStored, writeStored } from './device';

const KEY = 'leftView';
/** Unsent answers share this storage, and must never be crowded out. */
const MAX_LENGTH = 60_000;

export interface LeftCard {
  id: string;
  html: string;
  box: Record<'top' | 'left' | 'width' | 'height', number>;
  /** For each choice in order, what picking it puts in the outbox. */
  picks: { key: string; unsent: UnsentAnswer }[];
}

/** The questions that were on screen when the student left an attempt's tab. */
export interface LeftView {
  /** From `describeView`. */
  shownIn: string;
  until: number;
  cards: LeftCard[];
}

/** All that must be the same for the same HTML to be right again. */
export function describeView(userId: string): string {
  const { lang, dataset } = document.documentElement;
  return JSON.stringify([userId, location.pathname, innerWidth, lang, dataset.build]);
}

export function writeLeftView(view: LeftView): void {
  if (JSON.stringify(view).length <= MAX_LENGTH) writeStored(KEY, view);
}

export function readLeftView(userId: string): LeftCard[] {
  const { shownIn, until, cards } = readStored(KEY);
  const isRight = shownIn === describeView(userId) && Number(until) > Date.now();
  return isRight && Array.isArray(cards) ? (cards as LeftCard[]) : [];
}

export function removeLeftView(): void {
  removeStored(KEY);
}
