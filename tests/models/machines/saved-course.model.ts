import { done, failed, passes, refused, rests, runs, unreachable } from '../support/model';
import type { Model } from '../support/model';

const items = [{ type: 'resource', _id: 'notes', name: 'Notes', size: 9, version: '1' }];
const plan = { size: 9, items, pages: [] };
const begun = { _id: 'c', name: 'C', items, checkedAt: 1, receipts: {}, isUnderWay: true };
const paused = { ...begun, isUnderWay: false };
const whole = { ...paused, receipts: { 'resource:notes': { version: '1', size: 9 } } };
const troubles = [new DOMException('', 'QuotaExceededError'), unreachable, refused('not_found')];

export default {
  starts: [{ input: { id: 'c', since: 0 } }],
  events: [
    ...['requested', 'confirmed', 'cancelled', 'paused', 'removed', 'reconnected'].map((type) => ({
      type,
    })),
    { type: 'shown', since: 2 },
    { type: 'progressed', received: 4 },
    ...[null, begun, paused].map((saved) => done('readSaved', saved)),
    done('fetchPlan', plan),
    failed('fetchPlan', unreachable),
    done('prepare', { plan, saved: begun }),
    done('saveItem', whole),
    ...troubles.flatMap((error) => [failed('prepare', error), failed('saveItem', error)]),
    done('stop', paused),
    done('check', paused),
    done('check', null),
    done('remove'),
    failed('remove', new Error('Blocked')),
  ],
  distinguish: ({ saved, skipped }) => [saved?.isUnderWay, saved?.receipts, skipped],
  states: {
    reading: runs('readSaved'),
    restoring: passes,
    unsaved: (seen) => rests(seen) && seen.context.saved === null,
    measuring: runs('fetchPlan'),
    // Nothing is fetched before the student has seen the size.
    offering: (seen) => rests(seen) && seen.context.plan !== null,
    saving: ({ context }) => context.saved !== null,
    'saving.preparing': runs('prepare'),
    'saving.choosing': passes,
    'saving.fetching': runs('saveItem'),
    waiting: runs('watchNetwork'),
    pausing: runs('stop'),
    stopping: runs('stop'),
    kept: ({ context, isSettled }) => !isSettled || context.saved !== null,
    'kept.resting': rests,
    'kept.checking': runs('check'),
    removing: runs('remove'),
  },
} satisfies Model;
