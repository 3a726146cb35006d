/** Tells of the present path and each later one. A browser has no event for a router's moves. */
export function followAddress(onPath: (path: string) => void): void {
  let last: string | undefined;
  function check(): void {
    if (location.pathname !== last) onPath((last = location.pathname));
  }
  for (const method of ['pushState', 'replaceState'] as const) {
    const move = history[method].bind(history);
    history[method] = (...args) => {
      move(...args);
      check();
    };
  }
  window.addEventListener('popstate', check);
  check();
}
