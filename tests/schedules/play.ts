import { obstacleToCheck } from '../../src/domain/behaviour';
import { startClock } from './clock';
import { LONGEST_DELAY_MS } from './schedule';
import { createWorld } from './world';

const SEATS = [0, 1, 2];
const KEYSTROKE_MS = 120;
const LOAN_MS = 3000;
const ATTEMPT_TRIES = 3;
const LAST_PAGE = 2;

/** Plays one schedule, heals everything, and throws at the first broken promise. */
export async function play(startPlatform, apps, schedule) {
  const clock = startClock();
  let world;
  try {
    world = await createWorld({ clock, apps, startPlatform, schedule });
    await begin(world);
    const steps = createSteps(world);
    for (const step of [...schedule.steps, ...schedule.lastSteps]) {
      const { type, seat, pauseMs, ...details } = step;
      const tab = world.tabAt(seat);
      world.ledger.note(`> ${tab.name} ${type} ${Object.values(details).join(' ')}`);
      await steps[type](tab, step);
      await world.pass(pauseMs);
    }
    await heal(world);
    return world.ledger;
  } finally {
    clock.stop();
    await world?.store.destroy();
  }
}

function setBad({ toServer, toMoodle }, isBad) {
  for (const link of [toServer, toMoodle]) link.setBad(isBad);
}

/** Both devices press Start at once over the bad network, and again until they are in. */
async function begin(world) {
  const { enrol, tabAt, pass, toServer, devices } = world;
  for (const username of ['student', 'other']) await enrol(username);
  const tabs = [tabAt(0), tabAt(2)];
  for (const tab of tabs) tab.signIn('student');
  await pass(300);
  // Start would otherwise be pressed for ever.
  const areIn = tabs.every((tab) => tab.username() === 'student');
  world.ledger.demand(areIn, 'the student could not sign in over a good network');

  const pressStart = () =>
    tabs.filter(({ device }) => !device.attemptId).forEach((tab) => tab.start());
  setBad(world, true);
  for (let tries = 0; tries < ATTEMPT_TRIES; tries++) {
    pressStart();
    await pass(1000);
  }
  setBad(world, false);
  // A Start that arrived after the submit would be a request for the next attempt.
  while (toServer.isBusy() || devices.some(({ attemptId }) => !attemptId)) {
    await pass(2000);
    pressStart();
  }
  for (const seat of SEATS) tabAt(seat).openPage();
  await pass(500);
  setBad(world, true);
}

/** A student who finds a tab signed out, lent or elsewhere first makes their way back. */
function comeBack(tab) {
  if (tab.username() === 'other') tab.logOut();
  tab.signIn('student');
  tab.openPage();
}

function createSteps(world) {
  const { ledger, pass } = world;
  let keystrokes = 0;

  function answer(tab, slot, answerTo) {
    comeBack(tab);
    const card = () => tab.cards().find((one) => one.slot === slot);
    if (!tab.isAnswerable() || !card() || card().isLocked) return;
    tab.send({ type: 'answer.changed', slot, answer: answerTo(card().question) });
    ledger.tapped(tab, card());
  }

  const tap = (tab, { slot, choice }) =>
    answer(tab, slot, ({ choices }) => {
      if (choices.length === 0) return { written: `text ${++keystrokes}` };
      const inOrder = choices.toSorted((a, b) => a.displayLabel.localeCompare(b.displayLabel));
      return { chosen: inOrder[choice % choices.length]._id };
    });

  function cardAt(tab, place) {
    comeBack(tab);
    return tab.isAnswerable() ? tab.cards()[place % tab.cards().length] : undefined;
  }

  return {
    tap,
    answer: (tab, { place, choice }) => tap(tab, { slot: cardAt(tab, place)?.slot, choice }),
    /** Check or Try again, whichever the card offers. */
    press(tab, { place }) {
      const card = cardAt(tab, place);
      const { actions: [action] = [], step } = card?.entry.behaviour ?? {};
      if (!action) return;
      const { slot, entry, answer, state } = card;
      if (action === 'check' && obstacleToCheck(entry, answer, state === 'conflict')) return;
      ledger.commands.pressed(tab, card, action);
      tab.send({ type: 'command.requested', request: { slot, action, step, answer } });
    },
    turn(tab) {
      comeBack(tab);
      const [card] = tab.cards();
      if (!card || card.page === LAST_PAGE) return;
      ledger.commands.confirmedTurn(tab, card.page);
      tab.send({ type: 'turn.requested' });
      tab.tellTurn({ type: 'turn.confirmed' });
    },
    async type(tab, { keys }) {
      for (let key = 0; key < keys; key++) {
        if (key > 0) await pass(KEYSTROKE_MS);
        answer(tab, 3, () => ({ written: `text ${++keystrokes}` }));
      }
    },
    choose(tab, { keep }) {
      for (const card of tab.cards().filter(({ state }) => state === 'conflict')) {
        if (keep === 'mine') ledger.tapped(tab, card);
        else ledger.withdrew(tab, card);
        tab.resolve(card.unsent, keep);
      }
    },
    submit(tab) {
      comeBack(tab);
      if (tab.cards().length === 0) return;
      tab.send({ type: 'submit.requested' });
      tab.send({ type: 'submit.confirmed' });
    },
    look(tab) {
      comeBack(tab);
      tab.send({ type: 'submit.cancelled' });
      tab.tellTurn({ type: 'turn.cancelled' });
      tab.focus();
    },
    leavePage: (tab) => tab.leavePage(),
    crashTab: (tab) => tab.crash(),
    toggleNetwork: ({ device }) => device.setOnline(!device.isOnline),
    async lendDevice(tab) {
      // The student gets one more answer in, so that there is a queue to leave behind.
      answer(tab, 3, () => ({ written: `text ${++keystrokes}` }));
      tab.logOut();
      // Over a bad network, the borrower would seldom get far enough to send anything.
      tab.device.setOnline(true);
      setBad(world, false);
      tab.signIn('other');
      await pass(LOAN_MS);
      setBad(world, true);
    },
    crashServer(_, { afterQueries }) {
      world.server.queriesLeft = Math.min(world.server.queriesLeft, afterQueries);
    },
    crashAfterNextWrite: () => (world.server.isDoomed = true),
    expireSessions: () => world.store.updateTable('sessions').set({ expires_at: 0 }).execute(),
    async closeAttempt() {
      await world.platform.close();
      await world.onWrite();
    },
  };
}

async function heal(world) {
  const { ledger, pass, tabAt, devices } = world;
  ledger.note('> everything heals');
  setBad(world, false);
  for (const device of devices) device.setOnline(true);
  if (!world.server.isDead) Object.assign(world.server, { queriesLeft: Infinity, isDoomed: false });
  // Long enough for the slowest copy of a request to land.
  await pass(2 * LONGEST_DELAY_MS);

  // A session that has ended is found out by the first visit, and replaced on the second.
  for (let visit = 0; visit < 3; visit++) {
    for (const seat of SEATS) {
      comeBack(tabAt(seat));
      tabAt(seat).focus();
      await pass(2000);
    }
  }
  await pass(LONGEST_DELAY_MS);
  for (const seat of SEATS) tabAt(seat).focus();
  await pass(2000);
  for (const seat of SEATS) {
    ledger.demand(tabAt(seat).username() === 'student', 'the student could not sign in again');
    ledger.checkHealed(tabAt(seat));
  }
  ledger.throwIfBroken();
}
