import { useRef, type MouseEvent } from 'react';
import { DOUBLE_TAP_MS } from '../../../domain/constants';

/**
 * For a list whose cards leave it. The next card slides under the finger, so the rest of a double
 * tap is dropped, and focus stays in the list.
 */
export function useSettledTaps() {
  const ref = useRef<HTMLDivElement>(null);
  const settlesAt = useRef(0);
  return {
    list: {
      ref,
      tabIndex: -1,
      outline: 'none',
      onClickCapture: (event: MouseEvent) => {
        if (Date.now() >= settlesAt.current) return;
        event.preventDefault();
        event.stopPropagation();
      },
    },
    onRemoved: () => {
      settlesAt.current = Date.now() + DOUBLE_TAP_MS;
      ref.current?.focus({ preventScroll: true });
    },
  };
}
