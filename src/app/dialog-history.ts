import { UNSAFE_createBrowserHistory as createBrowserHistory } from 'react-router-dom';
import type { TakeBack } from '../components/common/close-on-back';

type History = ReturnType<typeof createBrowserHistory>;

/** How many dialogs were open over the page when the current entry was made. */
const depth = () => (history.state as { dialogs?: number } | null)?.dialogs ?? 0;

/**
 * The router's history, with one more entry for each open dialog, so that Back closes it. The router
 * never sees those entries. They are stepped out of when a dialog closes in another way, after a
 * reload, and before any navigation, so Back never has one to pass through.
 */
export function createDialogHistory(): { pages: History; takeBack: TakeBack } {
  const browser = createBrowserHistory({ v5Compat: true });
  let open: { close: () => void }[] = [];
  /** Navigations that wait for the dialogs' entries to be left, which takes the browser a moment. */
  const waiting: (() => void)[] = [];
  let isListening = false;
  let isStepping = false;

  function settle(): void {
    if (!isListening || isStepping) return;
    const wanted = waiting.length > 0 ? 0 : open.length;
    if (depth() > wanted) {
      isStepping = true;
      history.go(wanted - depth());
    } else if (waiting.length > 0) {
      open = [];
      for (const navigate of waiting.splice(0)) navigate();
    } else {
      while (depth() < wanted) history.pushState({ ...history.state, dialogs: depth() + 1 }, '');
    }
  }

  function afterDialogs(navigate: () => void): void {
    if (depth() === 0 && !isStepping) navigate();
    else {
      waiting.push(navigate);
      settle();
    }
  }

  const listen: History['listen'] = (tellRouter) => {
    let shown = browser.location;
    const stop = browser.listen((update) => {
      const { action, location } = update;
      const isSamePage = location.key === shown.key && location.pathname === shown.pathname;
      const isPop = (action as string) === 'POP';
      shown = location;
      if (!isPop || !isSamePage) tellRouter(update);
      if (!isPop) return;
      // A dialog that will not close has had its Back, so the next one leaves the page.
      const passed = isStepping ? [] : open.splice(isSamePage ? depth() : 0);
      isStepping = false;
      if (isSamePage) for (const { close } of passed.reverse()) close();
      settle();
    });
    isListening = true;
    settle();
    return () => {
      isListening = false;
      stop();
    };
  };

  return {
    pages: Object.assign(Object.create(browser) as History, {
      listen,
      push: (...to) => afterDialogs(() => browser.push(...to)),
      replace: (...to) => afterDialogs(() => browser.replace(...to)),
      go: (steps) => afterDialogs(() => browser.go(steps)),
    } satisfies Partial<History>),

    takeBack(close) {
      const dialog = { close };
      open.push(dialog);
      // Deferred, so that a dialog which opens as another closes takes over its entry.
      queueMicrotask(settle);
      return () => {
        open = open.filter((other) => other !== dialog);
        queueMicrotask(settle);
      };
    },
  };
}
