import type { ReactNode } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import { MemoryRouter } from 'react-router-dom';
import { App } from '../../app/app';
import { startRuntime, type Runtime } from '../../effects/runtime';
import { writeStored } from '../../storage/device';
import { writeUsers } from '../../storage/user-state';
import type { Users } from '../../machines/session.machine';
import { language } from '../../messages';
import { borrowDevice } from './device';
import { unfinished, type Replies } from './replies';

// Up front, so that no step of a story waits for a page's code.
import.meta.glob('../../pages/**/*-{page,area}.tsx', { eager: true });

export interface Scene extends Users {
  path: string;
  replies: Replies;
}

/** The page on show. It has a React root of its own, so that it is gone before its device is. */
let open:
  { scene: Scene; runtime: Runtime; returnDevice: () => Promise<void>; root?: Root } | undefined;

export const currentReplies = () => open?.scene.replies;

const toolbarTheme = () => (document.documentElement.classList.contains('dark') ? 'dark' : 'light');

/** Storybook also calls this when the toolbar changes, and then the page keeps its state. */
export async function openPage(scene: Scene) {
  if (open) {
    followToolbar(open.runtime);
    return undefined;
  }
  const returnDevice = await borrowDevice();
  writeUsers(scene);
  writeStored('theme', { mode: toolbarTheme() });
  open = { scene, runtime: startRuntime(), returnDevice };
  return closePage;
}

export async function closePage() {
  if (!open) return;
  const { root, runtime, returnDevice } = open;
  open = undefined;
  root?.unmount();
  // A call that is cut short still reports to the runtime, which has to be there to hear it.
  do {
    for (const end of unfinished) end();
    await new Promise((resolve) => setTimeout(resolve));
  } while (runtime.queryClient.isMutating() > 0);
  runtime.stop();
  await returnDevice();
}

function followToolbar(runtime: Runtime) {
  runtime.theme.send({ type: 'preference.read', theme: toolbarTheme() });
  if (!runtime.language.getSnapshot().matches(language)) runtime.language.send({ type: 'toggled' });
}

export function drawPage(container: HTMLElement | null) {
  if (!container || !open || open.root) return;
  const entries = [open.scene.path];
  const Router = ({ children }: { children?: ReactNode }) => (
    <MemoryRouter initialEntries={entries}>{children}</MemoryRouter>
  );
  open.root = createRoot(container);
  open.root.render(<App runtime={open.runtime} Router={Router} />);
}
