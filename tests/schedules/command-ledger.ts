/** The promises about what cannot be undone: a Check, and leaving a page. */
export function createCommandLedger({ note, demand, outcomes }) {
  /** Each press of Check or Try again, with the step and the answer that were on screen. */
  const presses = [];
  /** The steps at which a Check has been counted, as `slot:step`. */
  const counted = new Set();
  /** By tab: its confirmed turn, and the earliest page that it may show. */
  const turns = new Map();
  const earliest = new Map();
  let page = 0;

  function pressed(tab, { slot, words, entry }, action) {
    presses.push({ tab, slot, words, action, step: entry.behaviour.step });
  }

  const confirmedTurn = (tab, from) =>
    turns.set(tab, { ...(turns.get(tab)?.from === from && turns.get(tab)), from });
  const opened = (tab) => earliest.set(tab, page);

  function requested(request) {
    const { tab, url, sent } = request;
    if (url.includes('/attempts/act/')) {
      const isItsPress = (press) =>
        press.tab === tab && ['slot', 'action', 'step'].every((name) => press[name] === sent[name]);
      const unused = presses.filter((press) => isItsPress(press) && !press.isSent);
      demand(unused.length > 0, `${tab.name} sent a ${sent.action} that nobody pressed`);
      // The taps that came while it waited for its answer to be saved are spent with it.
      for (const press of unused) press.isSent = true;
      request.pressedOn = unused.map(({ words }) => words);
    }
    if (url.includes('/attempts/next/')) {
      const turn = turns.get(tab);
      demand(turn?.from === sent.page, `${tab.name} left a page without being asked to`);
      // A retry carries what was on screen the first time, under the same write ids.
      const writes = JSON.stringify(sent.answers);
      if (turn && turn.writes !== writes) Object.assign(turn, { writes, cards: tab.cards() });
      request.cards = turn?.cards;
    }
  }

  function platformMoved(before, now, request) {
    for (const [index, words] of now.answers.entries()) {
      const slot = index + 1;
      const isLeft = index < before.page;
      demand(!isLeft || words === before.answers[index], `slot ${slot} changed after its page`);
      if (now.checks[index] === before.checks[index]) continue;
      note(`platform: slot ${slot} is checked`);
      outcomes.add('check');
      const at = `${slot}:${request?.sent?.step}`;
      const isOnce = now.checks[index] === before.checks[index] + 1 && !counted.has(at);
      demand(isOnce, `a Check of slot ${slot} was counted twice`);
      demand(request?.pressedOn?.includes(words), `"${words}" was checked unasked`);
      counted.add(at);
    }
    page = now.page;
    if (page === before.page) return;
    note(`platform: page ${page}`);
    outcomes.add('turn');
    demand(page === before.page + 1 && request?.sent?.page === before.page, 'a page was skipped');
    for (const { slot, words } of request?.cards ?? []) {
      const held = now.answers[slot - 1];
      demand(held === words, `the page was left showing "${words}", but holds "${held}"`);
    }
  }

  function checkScreen(tab, cards) {
    for (const { slot, page: shown } of cards) {
      if (shown === undefined) continue;
      const isRight = slot === shown + 1 && shown <= page && shown >= earliest.get(tab);
      demand(isRight, `${tab.name} shows slot ${slot} on page ${shown}, at page ${page}`);
      earliest.set(tab, shown);
    }
  }

  return { pressed, confirmedTurn, opened, requested, platformMoved, checkScreen };
}
