import { useLayoutEffect, useRef } from 'react';
import { listen } from '../effects/listen';

const GAP_PX = 8;

/** How far down the stack must move from its place at the top. The title is measured by its words. */
function shiftOf(stack: HTMLElement): number {
  const title =
    document.querySelector('[role=dialog][data-state=open] h2') ?? document.querySelector('h1');
  if (!title) return 0;
  const { top, bottom, left, right } = (
    title.querySelector('bdi') ?? title
  ).getBoundingClientRect();
  const { offsetTop, offsetLeft, offsetHeight, offsetWidth } = stack;
  const isOver =
    bottom > offsetTop &&
    top < offsetTop + offsetHeight &&
    right > offsetLeft &&
    left < offsetLeft + offsetWidth;
  return isOver ? bottom + GAP_PX - offsetTop : 0;
}

/** Moves the toasts below the page's title for as long as they would cover it. */
export function useClearOfTitle(count: number) {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const stack = ref.current;
    if (!stack || count === 0) return;
    let frame = 0;
    // With the frame, when the page is laid out anyway.
    const place = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => (stack.style.translate = `0 ${shiftOf(stack)}px`));
    };
    // A toast often comes before its page does.
    const changes = new MutationObserver(place);
    changes.observe(document.body, { childList: true, subtree: true });
    const stops = [listen('scroll', place), listen('resize', place)];
    place();
    return () => {
      cancelAnimationFrame(frame);
      changes.disconnect();
      stops.forEach((stop) => stop());
    };
  }, [count]);
  return ref;
}
