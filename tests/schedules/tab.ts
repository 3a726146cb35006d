import { hashKey } from '@tanstack/react-query';
import { vi } from 'vitest';
import { createActor } from 'xstate';
import { saveStateOf, slotKey } from '../../src/domain/outbox';
import { shownSlot } from '../../src/domain/slots';
import { running } from './clock';
import { QUIZ } from './platforms';

/** The app's modules afresh, since tabs share none of their variables. */
export async function loadApp() {
  vi.resetModules();
  await (await import('../../src/messages')).setLanguage('en');
  return {
    ...(await import('../../src/effects/runtime')),
    ...(await import('../../src/effects/attempt')),
    ...(await import('../../src/effects/quiz')),
  };
}

function wordsOf(question, answer) {
  return (
    answer.written ?? question.choices.find(({ _id }) => _id === answer.chosen)?.displayLabel ?? ''
  );
}

/** The real runtime and machines in one tab, wired as the pages wire them. */
export function openTab(app, device, name) {
  const tab = { name, device, events: new EventTarget(), isDead: false, notices: [] };
  const inTab =
    (work) =>
    (...args) =>
      running.run({ tab }, work, ...args);
  device.tabs.add(tab);

  const runtime = inTab(app.startRuntime)();
  const { send } = runtime.notifications;
  runtime.notifications.send = (event) => {
    // The ledger takes any success for a submit's.
    if (!event.notice.text.startsWith('Welcome')) tab.notices.push(event.notice);
    send.call(runtime.notifications, event);
  };
  const session = () => runtime.session.getSnapshot();
  const username = () => session().context.current?.username;
  const answerSync = () => session().children.answerSync;
  const outbox = () => answerSync()?.getSnapshot().context.outbox ?? {};
  let page = null;
  let drawn = null;

  function leavePage() {
    page?.actor.stop();
    page = null;
  }

  /** What the router does: the attempt's page goes when its student does, or when it is refused. */
  function route() {
    if (page?.answerSync !== answerSync() || page?.actor.getSnapshot().matches('denied'))
      leavePage();
  }

  function openPage() {
    page?.actor.send({ type: 'reload.requested' });
    if (page || username() !== 'student' || !device.attemptId) return;
    const machine = app.provideAttempt(runtime, answerSync(), device.attemptId);
    const queryHash = hashKey(runtime.api.attemptQuery(device.attemptId).queryKey);
    tab.onOpen?.();
    page = { answerSync: answerSync(), queryHash, actor: createActor(machine).start() };
  }

  /** The cards of an attempt that is open on screen. */
  function cards() {
    if (!page?.actor.getSnapshot().matches('open')) return [];
    const attempt = runtime.queryClient.getQueryCache().get(page.queryHash)?.state.data;
    // This runs after every event, most of which change nothing in this tab.
    const { commands } = page.actor.getSnapshot().context;
    const sources = [attempt, answerSync()?.getSnapshot(), commands];
    sources.push(...Object.values(commands).map((command) => command.getSnapshot()));
    if (!drawn || sources.some((source, index) => source !== drawn.sources[index])) {
      drawn = { sources, cards: drawCards(attempt) };
    }
    return drawn.cards;
  }

  function drawCards(attempt) {
    return (attempt?.data ?? []).map((read) => {
      const { slot, question } = read;
      const key = slotKey({ attemptId: attempt._id, slot });
      const unsent = outbox()[key];
      const confirmed = answerSync()?.getSnapshot().context.confirmed[key];
      const { entry, answer } = shownSlot(read, confirmed, unsent);
      const command = page.actor.getSnapshot().context.commands[slot];
      return {
        slot,
        question,
        unsent,
        entry,
        answer,
        page: attempt.paging?.page,
        isLocked: entry.state !== 'answerable' || command?.getSnapshot().hasTag('busy'),
        state: saveStateOf(unsent, false),
        words: wordsOf(question, answer),
        rival: unsent?.conflict && wordsOf(question, unsent.conflict.answer),
      };
    });
  }

  const actions = {
    route,
    openPage,
    leavePage,
    send: (event) => page?.actor.send(event),
    tellTurn: (event) => page?.actor.getSnapshot().children.pageTurn?.send(event),
    resolve: (unsent, keep) => answerSync().send({ type: 'conflict.resolved', unsent, keep }),
    focus: () => runtime.queryClient.getQueryCache().onFocus(),
    start() {
      const navigate = (path) => (device.attemptId = decodeURIComponent(path.split('/').at(-1)));
      createActor(app.provideStartAttempt(runtime, QUIZ, navigate))
        .start()
        .send({ type: 'start.requested', mode: 'new', needsConfirming: false });
    },
    signIn(username) {
      const credentials = { username, password: username };
      session().children.login?.send({
        type: 'credentials.submitted',
        credentials,
        remember: false,
      });
    },
    logOut() {
      runtime.session.send({ type: 'logOut.requested' });
      runtime.session.send({ type: 'confirmed' });
    },
    /** With no chance to tidy up. */
    crash() {
      tab.isDead = true;
      device.tabs.delete(tab);
    },
  };
  for (const [name, action] of Object.entries(actions)) tab[name] = inTab(action);
  return Object.assign(tab, {
    username,
    outbox,
    cards,
    isAnswerable: () => page?.actor.getSnapshot().matches({ open: 'inProgress' }) ?? false,
  });
}
