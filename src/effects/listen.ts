/** Listens until the returned function is called. */
export function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  { capture = false } = {},
): () => void {
  window.addEventListener(type, listener, { passive: true, capture });
  return () => window.removeEventListener(type, listener, { capture });
}
