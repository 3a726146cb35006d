/** Listens until the returned function is called. */
export function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): () => void {
  window.addEventListener(type, listener, { passive: true });
  return () => window.removeEventListener(type, listener);
}
