import { onTestFinished, vi } from 'vitest';
import { expectOk } from './test-server';

/** One question of each basic type. Every key and piece of feedback holds the word "secret". */
export const BASIC_QUIZ = `
::Nerve::Which nerve supplies deltoid?{=Axillary#secret praise ~Radial#secret hint ~Ulnar}

::Tunnel::The median nerve passes through the carpal tunnel.{T####secret note}

::Bone::Name the bone.{=secret scaphoid}
`;
export const RIGHT = ['Axillary', 'True', 'secret scaphoid'];

/** The choices of a question as the student reads them, top to bottom. */
export function labelsOf({ choices, choiceLayout }) {
  return choiceLayout.map((index) => choices[index].displayLabel);
}

/** Starts or continues an attempt, which is then answered in the words on screen. */
export async function sit(client, quiz, { path = 'attempts/start', ...extra } = {}) {
  const attempt = expectOk(await client.post(path, { quiz, ...extra }));
  const id = attempt._id;
  const question = (slot) => attempt.data[slot - 1].question;

  function updateFor(slot, words) {
    const { choices, parts, type } = question(slot);
    const idOf = (label, among = choices) => among.find((one) => one.displayLabel === label)._id;
    if (choices.length === 0) return { written: words };
    if (type === 'multiselect') return { selected: words.map((label) => idOf(label)) };
    if (type !== 'match') return { chosen: idOf(words) };
    const pairs = Object.entries(words).map(([row, label]) => [idOf(row, parts), idOf(label)]);
    return { placed: Object.fromEntries(pairs) };
  }

  return {
    id,
    attempt,
    question,
    updateFor,
    answer: (slot, words, fields = {}) =>
      client.post(`attempts/update/${id}`, { slot, update: updateFor(slot, words), ...fields }),
    reload: async () => expectOk(await client.get(`attempts/${id}`)),
    /** Submits, with an answer for each slot in order. `undefined` leaves a slot as it is. */
    async finish(allWords = []) {
      const answers = allWords.flatMap((words, index) =>
        words === undefined ? [] : { slot: index + 1, update: updateFor(index + 1, words) },
      );
      return expectOk(await client.post(`attempts/finish/${id}`, { answers }));
    },
  };
}

/** Stops the clock until the test ends, and gives a function that moves it on. */
export function stopClock(now = '2027-03-01T08:00:00Z') {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(now) });
  onTestFinished(() => void vi.useRealTimers());
  return (ms) => vi.setSystemTime(Date.now() + ms);
}

/** Stops timers too, since a steady rate is counted until a timer fires. */
export function stopTime() {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  return (ms) => vi.setSystemTime(Date.now() + ms);
}

export const refusal = (status, code) => ({ status, body: { code } });
