import { lazy, useState, type ComponentType } from 'react';

export interface LazyPage {
  Page: ComponentType;
  load: () => Promise<unknown>;
}

/** Like `lazy`, but a page that was fetched ahead is drawn at once, where `lazy` would still suspend. */
export function lazyPage(fetchCode: () => Promise<{ default: ComponentType }>): LazyPage {
  let loaded: ComponentType | undefined;
  const load = async () => {
    const code = await fetchCode();
    loaded = code.default;
    return code;
  };
  const Suspending = lazy(load);

  function Page() {
    // Chosen once: swapping one for the other would mount the page again.
    const [Chosen] = useState(() => loaded ?? Suspending);
    return <Chosen />;
  }
  return { Page, load };
}
