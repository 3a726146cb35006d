import { expectOk } from '../server/test-server';
import { labelled } from './portal';

const LEVEL = { 'x-rounds-level': '1' };

/**
 * An attempt on one device, as the app sits it: each write names the revision and step last seen.
 * Questions go by their slots, and choices by their labels, unless given as `{ answer }`.
 */
export async function sitAttempt(student, quiz = '1', path = 'attempts/start') {
  const post = (address, body) => student.post(address, body, LEVEL);
  const entries = new Map();
  function see(reply) {
    if (reply.body._id) entries.clear();
    for (const entry of reply.body.data ?? []) entries.set(entry.slot, entry);
    return reply;
  }
  const attempt = expectOk(see(await post(path, { quiz })));
  const id = attempt._id;

  function updateFor(slot, given, certainty) {
    const { question, revision } = entries.get(slot);
    if (given?.answer) return { slot, revision, update: given.answer };
    const idOf = (label) => label && labelled(question.choices, label);
    const pairs = () =>
      Object.entries(given).map(([row, label]) => [labelled(question.parts, row), idOf(label)]);
    let update = question.choices.length > 0 ? null : { written: given };
    update ??= question.parts.length > 0 ? { placed: Object.fromEntries(pairs()) } : null;
    update ??= { chosen: idOf(given) };
    return { slot, revision, update: { ...update, certainty } };
  }

  function commandFor(slot, action) {
    const { revision, behaviour } = entries.get(slot);
    return { slot, action, revision, step: behaviour?.step ?? 0 };
  }

  const sitting = {
    attempt,
    updateFor,
    commandFor,
    entry: (slot) => entries.get(slot),
    entries: () => [...entries.values()],
    send: (route, body) => post(`attempts/${route}/${id}`, body).then(see),
    read: () => student.get(`attempts/${id}`, LEVEL).then(see),
    readSlot: (slot) => student.get(`attempts/slot/${id}?slot=${slot}`, LEVEL).then(see),
    async save(slot, given, certainty?) {
      const reply = await sitting.send('update', updateFor(slot, given, certainty));
      if (reply.status === 200) entries.set(slot, { ...entries.get(slot), ...reply.body });
      return reply;
    },
    act: (slot, action) => sitting.send('act', commandFor(slot, action)),
    /** Saves an answer and checks it, and gives the slot as that leaves it. */
    async check(slot, given, certainty?) {
      expectOk(await sitting.save(slot, given, certainty));
      expectOk(await sitting.act(slot, 'check'));
      return entries.get(slot);
    },
    turn: (page, answers = []) => sitting.send('next', { page, answers }),
    finish: (answers = []) => sitting.send('finish', { answers }),
  };
  return sitting;
}

export const slotsIn = ({ data }) => data.map(({ slot }) => slot);
export const marksIn = ({ data }) => data.map(({ question }) => question.mark);
