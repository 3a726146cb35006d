import type { ConfirmedAnswer } from '../domain/attempt';

/** What one tab learns from the server that the others must not miss. */
export type TabNews =
  | { type: 'answer.confirmed'; confirmed: ConfirmedAnswer }
  | { type: 'attempt.submitted' | 'attempt.changed'; attemptId: string };

const CHANNEL = 'rounds:attempts';

/** A channel also hears the other channels of its own tab, so news carries its sender. */
const thisTab = Math.random();

export function tellOtherTabs(news: TabNews): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage({ from: thisTab, news });
  channel.close();
}

export function hearOtherTabs(onNews: (news: TabNews) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<{ from: number; news: TabNews }>) => {
    if (data.from !== thisTab) onNews(data.news);
  };
  return () => channel.close();
}
