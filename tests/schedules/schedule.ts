import fc from 'fast-check';

/** Seats 0 and 1 are two tabs of a phone. Seat 2 is a laptop. */
const seat = fc.constantFrom(0, 0, 1, 2);
/** What a student, or the world, does next. A person takes at least 100 ms over anything. */
const pauseMs = fc.constantFrom(100, 100, 150, 300, 700, 700, 1500, 4000, 12_000);

const weighted = (...pairs) =>
  fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const step = (type, fields = {}) =>
  fc.record({ type: fc.constant(type), seat, pauseMs, ...fields }, { noNullPrototype: true });

const steps = weighted(
  [24, step('tap', { slot: fc.constantFrom(1, 1, 2), choice: fc.nat(2) })],
  [12, step('type', { keys: fc.integer({ min: 1, max: 4 }) })],
  [8, step('choose', { keep: fc.constantFrom('mine', 'theirs') })],
  [4, step('look')],
  [2, step('leavePage')],
  [4, step('crashTab')],
  [4, step('toggleNetwork')],
  [3, step('crashServer', { afterQueries: fc.nat(30) })],
  [2, step('crashAfterNextWrite')],
  [1, step('expireSessions')],
  [1, step('lendDevice')],
);
const endings = weighted([5, step('submit')], [1, step('closeAttempt')], [12, steps]);

/** `odds` calls get through for each one that meets a fault. */
function fates(odds, faults, delays) {
  const delay = fc.constantFrom(...delays);
  const kind = weighted([odds, fc.constant('delivered')], [1, fc.constantFrom(...faults)]);
  const fate = fc.record(
    { kind, outMs: delay, backMs: delay, againMs: delay },
    { noNullPrototype: true },
  );
  return fc.array(fate, { minLength: 1, maxLength: 40, size: 'max' });
}

const LOSSES = ['requestLost', 'replyLost', 'replyLost', 'requestHangs', 'replyHangs'];
/** Longer than the app waits, so that a request can arrive after the one that replaced it. */
export const LONGEST_DELAY_MS = 35_000;

const conditions = {
  browserFates: fates(
    2,
    [...LOSSES, 'repeated', 'repeated', 'repeated'],
    [5, 5, 5, 20, 20, 20, 90, 90, 90, 250, 250, 600, 600, 2000, 7000, LONGEST_DELAY_MS],
  ),
  /** Between the server and Moodle. Reads come several to a request, so few of them can fail. */
  moodleFates: fates(12, LOSSES, [5, 5, 20, 20, 90, 400]),
  tabLagMs: fc.constantFrom(1, 10, 40),
  /** The quiz's time limit, if it has one. */
  minutes: fc.constantFrom(0, 0, 0, 2, 3),
  overdueHandling: fc.constantFrom('autosubmit', 'graceperiod', 'autoabandon'),
};

export const schedules = fc.record(
  {
    steps: fc.array(steps, { maxLength: 50, size: 'max' }),
    lastSteps: fc.array(endings, { maxLength: 15, size: 'max' }),
    ...conditions,
  },
  { noNullPrototype: true },
);

const answering = step('answer', { place: fc.nat(2), choice: fc.nat(2) });
const withCommands = (...commands) =>
  fc.array(weighted([8, answering], ...commands, [10, steps]), {
    minLength: 20,
    maxLength: 45,
    size: 'max',
  });

/** A quiz that checks answers as they are given, or one that goes a page at a time. */
export const schedulesUnder = (rule: 'checks' | 'pages') =>
  fc.record(
    {
      rule: fc.constant(rule),
      /** The campus has only immediate feedback. */
      behaviour: fc.constantFrom('interactive', 'adaptive', 'immediatefeedback'),
      steps: withCommands(
        rule === 'checks' ? [10, step('press', { place: fc.nat(2) })] : [3, step('turn')],
      ),
      lastSteps: fc.array(endings, { maxLength: 8, size: 'max' }),
      ...conditions,
    },
    { noNullPrototype: true },
  );
