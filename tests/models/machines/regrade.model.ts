import { all, done, ended, failed, refused, rests, runs, unreachable } from '../support/model';
import type { Model } from '../support/model';

export default {
  events: [
    { type: 'confirmed' },
    { type: 'retried' },
    { type: 'scope.changed', reworded: true },
    done('fetchPreview', { attempts: 2, stamp: 'a' }),
    done('fetchPreview', { attempts: 0, stamp: 'b' }),
    failed('fetchPreview', unreachable),
    done('applyRegrade', { attempts: 2, students: 1 }),
    failed('applyRegrade', refused('preview_stale')),
    failed('applyRegrade', unreachable),
  ],
  distinguish: ({ preview }) => preview,
  states: {
    previewing: runs('fetchPreview'),
    unavailable: all(rests, ({ context }) => context.failure !== null),
    reviewing: all(rests, ({ context }) => context.preview !== null),
    regrading: all(runs('applyRegrade'), ({ context }) => context.preview.attempts > 0),
    done: ended,
  },
} satisfies Model;
