import { onTestFinished, vi } from 'vitest';
import { createMoodlePlatform } from '../../../server/platforms/moodle/moodle-platform';
import { expectOk, startServer } from '../server/test-server';
import { SHORT } from './questions';
import { startStandIn } from './stand-in';

/** The real server in front of the Moodle at `url`. */
export function startPortal(url, { database = undefined, ...options } = {}) {
  return startServer(
    ({ store, vault }) => ({ platform: createMoodlePlatform({ url, store, vault, ...options }) }),
    database,
  );
}

/** A stand-in whose quiz 1 has `quiz` as its settings, a portal, and a student signed in. */
export async function startMoodle({
  quiz = {},
  timeoutMs,
  maxCalls,
  fileHosts,
  database,
  ...site
} = {}) {
  const moodle = await startStandIn({ quizzes: [{ questions: SHORT, ...quiz }], ...site });
  const portal = await startPortal(moodle.url, { timeoutMs, maxCalls, fileHosts, database });
  return { ...portal, moodle, student: await portal.signIn('student') };
}

/** Stops the clock of the portal and the stand-in, and returns a way to move it on. */
export function stopClock() {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-03-01T09:00:00Z') });
  onTestFinished(() => vi.useRealTimers());
  return (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
}

export const labelled = (items, label) => items.find((item) => item.displayLabel === label)._id;

/** An attempt as a student handles it: questions by their words, and choices by their labels. */
export async function beginAttempt(student, quiz = '1', password = undefined) {
  const attempt = expectOk(await student.post('attempts/start', { quiz, password }));
  const entryFor = (words, from = attempt) =>
    from.data.find(({ question }) => question.text.includes(words));

  function answer(words, given) {
    const { slot, question } = entryFor(words);
    const idOf = (label) => labelled(question.choices, label);
    if (Array.isArray(given)) return { slot, update: { selected: given.map(idOf) } };
    if (given === null) return { slot, update: { chosen: null } };
    if (typeof given === 'string') {
      return {
        slot,
        update: question.choices.length > 0 ? { chosen: idOf(given) } : { written: given },
      };
    }
    const placed = Object.entries(given).map(([part, label]) => [
      question.parts[part]?._id ?? labelled(question.parts, part),
      idOf(label),
    ]);
    return { slot, update: { placed: Object.fromEntries(placed) } };
  }

  return {
    attempt,
    answer,
    questionIn: (from, words) => entryFor(words, from).question,
    read: () => student.get(`attempts/${attempt._id}`),
    save: (words, given) => student.post(`attempts/update/${attempt._id}`, answer(words, given)),
    finish: (given = {}, fields = {}) =>
      student.post(`attempts/finish/${attempt._id}`, {
        answers: Object.entries(given).map((pair) => answer(...pair)),
        ...fields,
      }),
  };
}

export const verdictsOf = ({ data }) => data.map(({ question }) => question.verdict);

/** What each slot holds, in the words that the student sees. */
export function answersOf({ data }) {
  return data.map(({ question, chosen, written, selected, placed }) => {
    const labelOf = (id) => question.choices.find(({ _id }) => _id === id)?.displayLabel ?? null;
    if (selected) return selected.map(labelOf).sort();
    return placed
      ? question.parts.map(({ _id }) => labelOf(placed[_id]))
      : (written ?? labelOf(chosen));
  });
}
