import {
  all,
  done,
  failed,
  passes,
  refused,
  rests,
  runs,
  unreachable,
  type Model,
} from '../support/model';

const draft = { id: 'a', title: 'Exam', revision: 1 };
const keepsDraft = ({ context }) => context.draft.title === 'Exam';

export default {
  starts: [{ input: { draft: null } }, { input: { draft } }],
  events: [
    { type: 'opened', draft },
    { type: 'changed', draft },
    { type: 'submitted' },
    { type: 'cancelled' },
    done('saveDraft', null),
    failed('saveDraft', refused('edit_conflict', { revision: 2 })),
    failed('saveDraft', unreachable),
  ],
  states: {
    starting: passes,
    closed: all(rests, ({ context }) => context.draft === null),
    writing: all(rests, keepsDraft),
    'writing.freely': rests,
    'writing.conflicted': rests,
    saving: all(runs('saveDraft'), keepsDraft),
  },
} satisfies Model;
