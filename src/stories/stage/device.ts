import { clear, createStore } from 'idb-keyval';

const copies = createStore('rounds', 'copies');

/** Only what is stored is its own property, as with the real one. */
function emptyStorage(): object {
  const items = Object.create({
    getItem: (key: string) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem: (key: string, value: string) => Reflect.set(items, key, value),
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  }) as Record<string, string>;
  return items;
}

/** A device that has never run the app, apart from what Storybook stores. Returns the way back. */
export async function borrowDevice(): Promise<() => Promise<void>> {
  const real = localStorage;
  const install = (value: object) =>
    Object.defineProperty(window, 'localStorage', { value, configurable: true });
  await clear(copies);
  install(emptyStorage());
  return async () => {
    install(real);
    await clear(copies);
  };
}
