import { isSameAnswer } from '#contract/answers';
import { createCommandLedger } from './command-ledger';

const isIn = (queue, { slot, answer }) =>
  queue.some((unsent) => unsent.slot === slot && isSameAnswer(unsent.answer, answer));

/** Keeps what the student did and saw beside what the platform held, and checks the promises. */
export function createLedger(clock) {
  const trace = [];
  const broken = [];
  /** Every decision for an answer: a tap, a keystroke, or "Keep mine". Oldest first. */
  const taps = [];
  /** For each slot, what the platform has held: `{ words, tap, until }`, oldest first. */
  const histories = [1, 2, 3].map(() => [{ words: '', until: Infinity }]);
  const shown = new Map();
  const confirmed = new Set();
  const outcomes = new Set();
  let attempts = [];

  const note = (text) => trace.push(`${clock.now()} ${text}`);
  function demand(holds, promise) {
    if (!holds) broken.push(promise);
  }
  const commands = createCommandLedger({ note, demand, outcomes });
  const heldIn = (slot) => histories[slot - 1].at(-1);
  function shownOn(device, slot) {
    const key = `${device.name}:${slot}`;
    return shown.get(key) ?? shown.set(key, new Set([''])).get(key);
  }

  function tapped(tab, { slot, words, unsent }) {
    const { device } = tab;
    const saw = new Set(shownOn(device, slot));
    taps.push({ ...unsent, tab, device, slot, words, saw, at: clock.now() });
  }

  /** "Use the other" takes back the device's answer. */
  function withdrew({ device }, { slot }) {
    taps.push({ device, slot, isWithdrawn: true });
  }

  function requested(request) {
    const { tab, url, username, updates } = request;
    commands.requested(request);
    if (url.includes('/finish/')) tab.submitted = tab.cards();
    demand(
      updates.length === 0 || username === 'student',
      `${username} sent the student's answers`,
    );
  }

  function replied({ updates }, { status }) {
    if (status === 200) for (const { writeId } of updates) confirmed.add(writeId);
  }

  /** Says whether anything has changed. */
  function platformHolds(now, request) {
    const hasChanged = JSON.stringify(now) !== JSON.stringify(attempts);
    if (now[0]?.status !== attempts[0]?.status) note(`platform: ${now[0].status}`);
    if (now[0] && attempts[0]) commands.platformMoved(attempts[0], now[0], request);
    attempts = now;
    demand(attempts.length <= 1, 'a second attempt was started');
    for (const [index, words] of (attempts[0]?.answers ?? []).entries()) {
      const slot = index + 1;
      const old = heldIn(slot);
      if (words === old.words) continue;
      note(`platform: slot ${slot} holds "${words}"`);
      const { writeId } = request?.updates.find((update) => update.slot === slot) ?? {};
      const tap = taps.findLast((one) => writeId && one.writeId === writeId);
      demand(
        tap?.words === words,
        `slot ${slot} became "${words}", which nobody had just asked for`,
      );
      demand(!tap || mayReplace(tap, old), `stale "${words}" silently replaced "${old.words}"`);
      old.until = clock.now();
      histories[index].push({ words, tap, until: Infinity });
    }
    return hasChanged;
  }

  function mayReplace(tap, { words, tap: earlier }) {
    if (!earlier) return true;
    if (earlier.device === tap.device) return earlier.at <= tap.at;
    // An answer that was never confirmed is still in its own queue, and comes back as a conflict.
    return tap.saw.has(words) || !confirmed.has(earlier.writeId);
  }

  /** The platform held these words, and has since taken another answer from elsewhere. */
  function wasOvertaken(slot, words, since, isElsewhere) {
    const history = histories[slot - 1];
    const from = history.findIndex((held) => held.words === words && held.until >= since);
    return from >= 0 && history.slice(from + 1).some(({ tap }) => tap && isElsewhere(tap));
  }

  /** At no moment is a tap gone from the queue without having been on the platform. */
  function checkQueue(tab) {
    const queue = Object.values(tab.outbox());
    for (const [index, history] of histories.entries()) {
      const last = lastTap(tab.device, index + 1);
      if (last?.tab !== tab || history.some(({ words }) => words === last.words)) continue;
      demand(isIn(queue, last), `"${last.words}" left the queue of ${tab.name} unsent`);
    }
  }

  function checkScreen(tab) {
    const cards = tab.cards();
    commands.checkScreen(tab, cards);
    if (tab.username() === 'student') checkQueue(tab);
    if (tab.username() === 'other') {
      outcomes.add('another account');
      demand(Object.keys(tab.outbox()).length === 0, "another account holds the student's queue");
    }
    for (const { slot, words, rival, state } of cards) {
      shownOn(tab.device, slot).add(words).add(rival);
      if (state === 'conflict') outcomes.add('conflict');
      if (state !== 'saved' || words === heldIn(slot).words) continue;
      // A screen cannot know at once of an answer given elsewhere.
      const own = taps.findLast((tap) => tap.tab === tab && tap.slot === slot);
      const since = own?.words === words ? own.at : 0;
      demand(
        wasOvertaken(
          slot,
          words,
          since,
          (tap) => tap.tab !== tab || (tap.words !== words && isWithdrawn(tap)),
        ),
        `${tab.name} calls "${words}" saved, but slot ${slot} holds "${heldIn(slot).words}"`,
      );
    }
    for (const { type, text } of tab.notices.splice(0)) {
      note(`${tab.name} is told: ${text}`);
      if (type !== 'success') continue;
      outcomes.add('success');
      const [{ status, answers }] = attempts;
      demand(status === 'finished', `success was shown for an attempt that is ${status}`);
      demand(
        tab.submitted.every(({ slot, words }) => answers[slot - 1] === words),
        `success was shown for [${tab.submitted.map(({ words }) => words)}], but the platform has [${answers}]`,
      );
    }
  }

  const lastTap = (device, slot) => taps.findLast((t) => t.device === device && t.slot === slot);
  const isWithdrawn = ({ device, slot }) => lastTap(device, slot).isWithdrawn;

  /** Once the network has healed and the student is back, nothing is in doubt any more. */
  function checkHealed(tab) {
    const { device } = tab;
    const queue = Object.values(tab.outbox());
    for (const { slot, conflict, isRefused } of queue) {
      demand(conflict ?? isRefused, `${tab.name} still has not sent slot ${slot}`);
      if (isRefused) outcomes.add('refusal');
    }
    for (const slot of [1, 2, 3]) {
      const last = lastTap(device, slot);
      if (!last || last.isWithdrawn) continue;
      const isReplacedKnowingly = (tap) => tap.device !== device && tap.saw.has(last.words);
      demand(
        last.words === heldIn(slot).words ||
          isIn(queue, last) ||
          wasOvertaken(slot, last.words, last.at, isReplacedKnowingly),
        `"${last.words}" on the ${device.name} was lost without a word`,
      );
    }
    for (const { slot, words, state } of tab.cards()) {
      demand(
        state !== 'saved' || words === heldIn(slot).words,
        `${tab.name} still calls "${words}" saved, but slot ${slot} holds "${heldIn(slot).words}"`,
      );
    }
  }

  function throwIfBroken() {
    if (broken.length > 0) throw new Error(`${broken[0]}\n\n${trace.slice(-120).join('\n')}`);
  }

  return {
    ...{ trace, outcomes, note, demand, tapped, withdrew, requested, replied, platformHolds },
    ...{ commands, checkScreen, checkHealed, throwIfBroken },
  };
}
