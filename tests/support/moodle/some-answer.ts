import { traitsOf } from '#contract/answers';

export const byId = (items, valueOf) =>
  Object.fromEntries(items.map((item, at) => [item._id, valueOf(item, at)]));

/** An answer that fits the question. Each `turn` gives another. */
export function someAnswer({ type, choices, parts }, turn) {
  const pick = (items, offset = 0) => items[(turn + offset) % items.length];
  const ids = choices.map(({ _id }) => _id);
  const usedUp = new Set();
  const place = (part, at) => {
    const free = part.choices.filter((id) => !usedUp.has(id));
    const id = pick(free, at);
    if (choices[ids.indexOf(id)].uses) usedUp.add(id);
    return id;
  };
  const fill = ({ control, choices: offered }) => {
    if (control === 'checkboxes') return [pick(offered), pick(offered, 1)];
    return offered.length > 0 ? pick(offered) : `${turn}.5`;
  };
  const values = {
    chosen: () => pick(ids),
    selected: () => [pick(ids), pick(ids, 1)],
    written: () => `${turn}.5`,
    placed: () => byId(parts, place),
    filled: () => byId(parts, fill),
    marked: () => byId(choices, (_, at) => [[155 + turn, 90 + 60 * at]]),
    composed: () => ({ html: `<p><b>${turn}</b>.5</p>`, files: [] }),
    ordered: () => ids.map((_, at) => pick(ids, at)),
  };
  const { field } = traitsOf(type);
  return { [field]: values[field]() };
}
