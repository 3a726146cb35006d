import { useEffect, useEffectEvent, useState } from 'react';
import type { Size } from '../../../../domain/pins';

/** A ref for an element, whose size is then reported whenever it changes. */
export function useSize(onSize: (size: Size) => void) {
  const [element, setElement] = useState<HTMLElement | null>(null);
  const report = useEffectEvent(onSize);
  useEffect(() => {
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const { width, height } = element.getBoundingClientRect();
      // A card that is far from the screen has no size, and keeps the one that it had.
      if (width > 0) report([width, height]);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return setElement;
}
