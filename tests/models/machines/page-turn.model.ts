import { anAttempt } from '../../support/app/builders';
import { all, done, ended, failed, refused, rests, runs, tagged } from '../support/model';
import { unreachable, type Model } from '../support/model';

const onPage = (page) => anAttempt(undefined, { paging: { page, pageCount: 3 } });

export default {
  starts: [{ input: { page: 0 } }],
  events: [
    { type: 'turn.confirmed' },
    { type: 'turn.cancelled' },
    { type: 'queue.emptied', hasConflict: false },
    { type: 'queue.emptied', hasConflict: true },
    { type: 'save.failed', failure: unreachable },
    done('turnPage', onPage(1)),
    done('turnPage', onPage(0)),
    failed('turnPage', unreachable),
    failed('turnPage', refused('stale_answer')),
    failed('turnPage', refused('attempt_overdue')),
  ],
  states: {
    // However often it is sent, it is the same page that is left.
    '': ({ context }) => context.page === 0,
    confirming: rests,
    saving: all(runs('watchQueue'), tagged('busy')),
    sending: all(runs('turnPage'), tagged('busy')),
    retrying: all(runs(), ({ context }) => context.failure.isOutage),
    turned: all(runs(), tagged('busy')),
    stayed: ended,
  },
} satisfies Model;
