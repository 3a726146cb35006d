import { useSyncExternalStore } from 'react';
import { PAGE_END_MARGIN_PX, SCROLL_TO_TOP_PX } from '../../domain/constants';
import { listen } from '../listen';

export type ScrollZone = 'top' | 'middle' | 'end';

function currentZone(): ScrollZone {
  if (window.scrollY <= SCROLL_TO_TOP_PX) return 'top';
  const below = document.documentElement.scrollHeight - window.scrollY - window.innerHeight;
  return below <= PAGE_END_MARGIN_PX ? 'end' : 'middle';
}

const subscribe = (onChange: () => void) => listen('scroll', onChange);

export function useScrollZone(): ScrollZone {
  return useSyncExternalStore(subscribe, currentZone);
}
