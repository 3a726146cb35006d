/** A tab that is hidden meanwhile paints nothing, and must not wait for ever. */
const LONGEST_WAIT_MS = 100;

/** Resolves once what has just changed is on the screen. */
export function afterPaint(): Promise<void> {
  if (document.visibilityState !== 'visible') return Promise.resolve();
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
}
