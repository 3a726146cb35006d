import { NOTHING_UNSENT } from '../../../src/domain/admin/content/draft';
import { done, failed, passes, refused, unreachable, type Model } from '../support/model';

const change = { id: 'b', item: 'question', base: 'a', isRemoved: false };
const uses =
  (actor) =>
  ({ running }) =>
    running.includes(actor);
const avoids =
  (...actors) =>
  ({ running }) =>
    !running.some((actor) => actors.includes(actor));
const holdsChange = (seen) => seen.context.changes.length > 0 && avoids('saveChange')(seen);
const awaitsAnswer = avoids('publish', 'reload', 'discard');

export default {
  starts: [{ input: NOTHING_UNSENT }, { input: { ...NOTHING_UNSENT, editing: change } }],
  events: [
    { type: 'edit.opened', change },
    { type: 'edit.changed', edit: { source: 'Is it? {T}' } },
    { type: 'edit.finished' },
    { type: 'edit.cancelled' },
    { type: 'removal.changed', change: { ...change, isRemoved: true } },
    { type: 'rules.changed', rules: { name: 'Heart' } },
    { type: 'save.retried' },
    { type: 'change.kept' },
    { type: 'change.dropped' },
    { type: 'publish.requested' },
    { type: 'discard.requested' },
    { type: 'confirmed' },
    { type: 'cancelled' },
    done('saveChange'),
    failed('saveChange', unreachable),
    failed('saveChange', refused('edit_conflict', { revision: 'c' })),
    failed('saveChange', refused('draft_closed')),
    done('publish'),
    failed('publish', refused('edit_conflict')),
    failed('publish', unreachable),
    done('reload'),
    failed('reload', unreachable),
    done('discard'),
    failed('discard', unreachable),
  ],
  distinguish: ({ changes, editing }) => [changes.length > 0, editing !== null],
  states: {
    'form.closed': (seen) => passes(seen) || seen.context.editing === null,
    'form.open': ({ context }) => context.editing !== null,
    'outbox.saved': (seen) => passes(seen) || seen.context.changes.length === 0,
    'outbox.saving': uses('saveChange'),
    'outbox.waiting': (seen) => holdsChange(seen) && uses('watchNetwork')(seen),
    'outbox.conflict': holdsChange,
    'outbox.refused': holdsChange,
    'quiz.drafting': awaitsAnswer,
    'quiz.confirming': awaitsAnswer,
    'quiz.publishing': uses('publish'),
    'quiz.outdated': awaitsAnswer,
    'quiz.reloading': uses('reload'),
    'quiz.confirmingDiscard': awaitsAnswer,
    'quiz.discarding': uses('discard'),
    'quiz.published': awaitsAnswer,
    'quiz.discarded': awaitsAnswer,
  },
} satisfies Model;
