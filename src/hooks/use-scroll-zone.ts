import { useEffect, useState } from 'react';
import { PAGE_END_MARGIN_PX, SCROLL_TO_TOP_PX } from '../domain/constants';
import { listen } from '../effects/listen';

export type ScrollZone = 'top' | 'middle' | 'end';

function currentZone(): ScrollZone {
  if (window.scrollY <= SCROLL_TO_TOP_PX) return 'top';
  const below = document.documentElement.scrollHeight - window.scrollY - window.innerHeight;
  return below <= PAGE_END_MARGIN_PX ? 'end' : 'middle';
}

/** Read only on a scroll: reading it while drawing would make the browser lay the page out twice. */
export function useScrollZone(): ScrollZone {
  const [zone, setZone] = useState<ScrollZone>('top');
  useEffect(() => listen('scroll', () => setZone(currentZone())), []);
  return zone;
}
