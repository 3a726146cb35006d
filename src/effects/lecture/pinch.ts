const WHEEL_PIXELS_TO_DOUBLE = 300;

/** Two fingers, or a wheel with Ctrl, which is also what a trackpad's pinch sends. */
export function followPinches(
  container: HTMLElement,
  signal: AbortSignal,
  onPinch: (factor: number, x: number, y: number) => void,
): void {
  let lastSpread = 0;
  function onTouch({ type, touches: [one, two] }: TouchEvent): void {
    const spread =
      one && two ? Math.hypot(one.clientX - two.clientX, one.clientY - two.clientY) : 0;
    if (type === 'touchmove' && one && two && lastSpread > 0) {
      // pdf.js would round a smaller change away.
      if (Math.abs(spread / lastSpread - 1) < 0.03) return;
      onPinch(
        spread / lastSpread,
        (one.clientX + two.clientX) / 2,
        (one.clientY + two.clientY) / 2,
      );
    }
    lastSpread = spread;
  }
  for (const type of ['touchstart', 'touchmove', 'touchend'] as const) {
    container.addEventListener(type, onTouch, { signal, passive: true });
  }
  container.addEventListener(
    'wheel',
    (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      onPinch(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), event.clientX, event.clientY);
    },
    { signal, passive: false },
  );
}
