import { vi } from 'vitest';

/** The few browser features that jsdom lacks, and the device's state that a test can change. */

const media = new EventTarget();
const channels = new Set<Channel>();

export const device = { width: 1280, prefersDark: false, downloads: [] as Download[] };

interface Download {
  name: string;
  blob: Blob;
}

class Channel {
  onmessage?: (event: { data: unknown }) => void;
  constructor() {
    channels.add(this);
  }
  postMessage(data: unknown) {
    for (const channel of channels) queueMicrotask(() => channel.onmessage?.({ data }));
  }
  close() {
    channels.delete(this);
  }
}

class Observer {
  observe = vi.fn();
  unobserve = vi.fn();
  disconnect = vi.fn();
}

function matchMedia(query: string) {
  const maxWidth = Number(/max-width: (\d+)px/.exec(query)?.[1]);
  return {
    media: query,
    get matches() {
      return query.includes('dark') ? device.prefersDark : device.width <= maxWidth;
    },
    addEventListener: media.addEventListener.bind(media),
    removeEventListener: media.removeEventListener.bind(media),
  };
}

// jsdom lays nothing out, and matching thousands of rules makes each query by role take seconds.
const insertBefore = document.head.insertBefore.bind(document.head);
document.head.insertBefore = (node, child) =>
  node instanceof HTMLStyleElement ? node : insertBefore(node, child);

const computeStyle = getComputedStyle;
const defaultStyles = new Map();

/** With no stylesheet, elements of one kind look alike, and jsdom is slow to work that out again. */
function styleOf(element: Element) {
  if (element.hasAttribute('style') || element.closest('[style*=visibility]')) {
    return computeStyle(element);
  }
  const states = ['hidden', 'open', 'type'].map((name) => element.getAttribute(name));
  const kind = JSON.stringify([element.tagName, states]);
  if (!defaultStyles.has(kind)) defaultStyles.set(kind, computeStyle(element.cloneNode()));
  return defaultStyles.get(kind);
}

export function resetBrowser() {
  Object.assign(device, { width: 1280, prefersDark: false, downloads: [] });
  localStorage.clear();
  document.documentElement.className = '';
  vi.stubGlobal('getComputedStyle', styleOf);
  vi.stubGlobal('matchMedia', matchMedia);
  vi.stubGlobal('BroadcastChannel', Channel);
  vi.stubGlobal('ResizeObserver', Observer);
  vi.stubGlobal('IntersectionObserver', Observer);
  vi.stubGlobal('scrollY', 0);
  vi.stubGlobal(
    'scrollTo',
    vi.fn((to, y) => scrollPage(typeof to === 'object' ? to.top : y)),
  );
  Element.prototype.scrollIntoView = vi.fn();
  Element.prototype.scrollTo = vi.fn();

  const blobs = new Map();
  vi.spyOn(URL, 'createObjectURL').mockImplementation((blob) => {
    const address = `blob:${blobs.size}`;
    blobs.set(address, blob);
    return address;
  });
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function () {
    device.downloads.push({ name: this.download, blob: blobs.get(this.href) });
  });
}

export function scrollPage(top: number) {
  vi.stubGlobal('scrollY', top);
  window.dispatchEvent(new Event('scroll'));
}

export function setSystemDark(prefersDark: boolean) {
  device.prefersDark = prefersDark;
  media.dispatchEvent(new Event('change'));
}

export function fillStorage() {
  return vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

/** Another tab changes local storage, which a browser announces to every tab but that one. */
export function storeFromOtherTab(key: string, value: object | null) {
  const oldValue = localStorage.getItem(key);
  const newValue = value && JSON.stringify({ version: 1, ...value });
  if (newValue) localStorage.setItem(key, newValue);
  else localStorage.removeItem(key);
  window.dispatchEvent(new StorageEvent('storage', { key, oldValue, newValue }));
}

export function hearFromOtherTab(news: object) {
  const channel = new Channel();
  channel.postMessage({ from: 'another tab', news });
  channel.close();
}

export const stored = (key: string) => JSON.parse(localStorage.getItem(key) ?? 'null');
export const unsentKeys = () =>
  Object.keys(localStorage).filter((key) => key.startsWith('unsent:'));
