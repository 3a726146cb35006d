import type { AgendaItem } from '#contract/week';
import { when as ar } from '#messages/ar/when';
import { when as en } from '#messages/en/when';
import { distanceBetween } from '../domain/days';
import { language } from './language';

const words = () => ({ en, ar })[language];
const tenseOf = (time: number, now: number) => (time > now ? 'ahead' : 'ago');

/** "in 3 days", "tomorrow", "2 hours ago" */
export function formatRelative(time: number, now: number): string {
  return words()[tenseOf(time, now)](distanceBetween(now, time));
}

/** "Closes in 3 days", "Opens tomorrow", "Was due 2 hours ago" */
export function formatWhen(kind: AgendaItem['kind'], time: number, now: number): string {
  return `${words().verbs[kind][tenseOf(time, now)]} ${formatRelative(time, now)}`;
}
