import { running } from './clock';

const thisTab = () => running.getStore().tab;
const ignore = () => undefined;

/** A phone or laptop: one local storage and one connection, shared by its tabs. */
export function createDevice(name, clock, lagMs) {
  const device = { name, tabs: new Set(), isOnline: true, tellTabs, setOnline };

  /** Tabs hear of each other a moment late, and in order. */
  function tellTabs(type, event, except?) {
    for (const tab of device.tabs) {
      if (tab === except) continue;
      clock.after(lagMs, { tab }, () => {
        tab.events.dispatchEvent(Object.assign(new Event(type), event));
      });
    }
  }

  function setOnline(isOnline) {
    if (device.isOnline === isOnline) return;
    device.isOnline = isOnline;
    tellTabs(isOnline ? 'online' : 'offline', {});
  }

  function change(key, newValue) {
    const oldValue = storage.getItem(key);
    if (newValue === oldValue) return;
    if (newValue === null) Reflect.deleteProperty(storage, key);
    else storage[key] = newValue;
    tellTabs('storage', { key, oldValue, newValue }, thisTab());
  }

  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: change,
    removeItem: (key) => change(key, null),
  });
  return Object.assign(device, { storage });
}

class Channel {
  onmessage = ignore;
  #tab = thisTab();
  #type;
  #hear = (event) => this.onmessage(event);

  constructor(name) {
    this.#type = `channel:${name}`;
    this.#tab.events.addEventListener(this.#type, this.#hear);
  }
  postMessage(data) {
    this.#tab.device.tellTabs(this.#type, { data: structuredClone(data) });
  }
  close() {
    this.#tab.events.removeEventListener(this.#type, this.#hear);
  }
}

const FRAME_MS = 16;

/** As much of a browser as the app's effects touch. Each global answers for the running tab. */
export function installBrowser() {
  const events = {
    addEventListener: (type, listener) => thisTab().events.addEventListener(type, listener),
    removeEventListener: (type, listener) => thisTab().events.removeEventListener(type, listener),
  };
  const constants = {
    window: { ...events, dispatchEvent: ignore, scrollTo: ignore },
    document: {
      ...events,
      documentElement: { classList: { toggle: ignore } },
      getElementById: () => null,
      visibilityState: 'visible',
    },
    location: new URL('http://rounds.test'),
    matchMedia: () => ({ matches: false, addEventListener: ignore, removeEventListener: ignore }),
    requestAnimationFrame: (draw) => setTimeout(draw, FRAME_MS),
    BroadcastChannel: Channel,
    MutationObserver: class {
      observe = ignore;
      disconnect = ignore;
    },
  };
  const getters = {
    localStorage: () => thisTab().device.storage,
    navigator: () => ({ onLine: running.getStore()?.tab?.device.isOnline ?? true }),
  };
  Object.assign(globalThis, constants);
  for (const [name, get] of Object.entries(getters)) {
    Object.defineProperty(globalThis, name, { get, configurable: true });
  }
}
