import { createContext, use, useEffect, useEffectEvent } from 'react';

/** Has Back call `close` in place of leaving the page, until the returned function is called. */
export type TakeBack = (close: () => void) => () => void;

/** The app hands in its history's, so that components need no history of their own. */
export const BackContext = createContext<TakeBack | undefined>(undefined);

export function useCloseOnBack(isOpen: boolean, onClose: () => void): void {
  const takeBack = use(BackContext);
  const close = useEffectEvent(onClose);
  useEffect(() => (isOpen ? takeBack?.(() => close()) : undefined), [isOpen, takeBack]);
}
