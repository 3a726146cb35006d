import { startTransition, useEffect, useState } from 'react';

interface Batches {
  /** Enough to fill a phone's screen. */
  first: number;
  /** The most at a time after that. */
  next: number;
}

/** The items to draw so far: the first at once and the rest in batches, which a tap can interrupt. */
export function useBatches<Item>(items: Item[], { first, next }: Batches): Item[] {
  const [count, setCount] = useState(first);
  const isComplete = count >= items.length;
  useEffect(() => {
    if (isComplete) return;
    // Batches grow from one, since those near the screen cost the most to lay out.
    const size = Math.min(next, count - first + 1);
    // After a frame, so that what is there already does not wait for what follows it.
    const frame = requestAnimationFrame(() => startTransition(() => setCount(count + size)));
    return () => cancelAnimationFrame(frame);
  }, [count, first, next, isComplete]);
  return items.slice(0, count);
}
