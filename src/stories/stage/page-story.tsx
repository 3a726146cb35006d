import type { Meta, StoryObj } from '@storybook/react-vite';
import { mswLoader } from 'msw-storybook-addon/csf3';
import { setupWorker } from 'msw/browser';
import { API_BASE } from '#contract/constants';
import { salma, usualReplies } from './campus';
import { contractHandlers, dropped, type Call } from './contract-mock';
import { currentReplies, drawPage, openPage, type Scene } from './open-page';

const STAGE = 'page-stage';
const problems: string[] = [];

/** A call that outlives its story is dropped. */
function responderFor({ name }: Call) {
  const replies = currentReplies();
  return replies ? replies[name] : dropped;
}

async function startWorker() {
  const worker = setupWorker(...contractHandlers({ problems, responderFor }, `${API_BASE}/*`));
  await worker.start({
    quiet: true,
    onUnhandledRequest: 'bypass',
    serviceWorker: { url: import.meta.env.BASE_URL + 'mockServiceWorker.js' },
  });
  return worker;
}

/** Spread into the default export of a page's stories. */
export const pageMeta = {
  render: () => <div id={STAGE} />,
  loaders: [mswLoader(startWorker)],
  parameters: { layout: 'fullscreen', isPage: true, controls: { disable: true } },
  beforeEach() {
    problems.length = 0;
  },
  afterEach() {
    if (problems.length > 0) throw new Error(problems.join('\n'));
  },
} satisfies Meta;

/** Makes stories of the whole app opened at a path, as Salma unless told otherwise. */
export function storiesAt(path: string, shared: Partial<Scene> = {}) {
  return (own: Partial<Scene>, play: () => Promise<unknown>): StoryObj => {
    const replies = { ...usualReplies, ...shared.replies, ...own.replies };
    return {
      beforeEach: () => openPage({ path, current: salma, saved: [], ...shared, ...own, replies }),
      async play() {
        // Not before: React logs an error for an update that comes while Storybook is drawing.
        drawPage(document.getElementById(STAGE));
        await play();
      },
    };
  };
}
