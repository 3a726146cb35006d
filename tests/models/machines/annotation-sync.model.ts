import { nextWrite } from '../../../src/domain/annotations';
import {
  all,
  done,
  failed,
  passes,
  refused,
  runs,
  unreachable,
  type Model,
} from '../support/model';

const questionId = 'question1';
const note = { text: 'Mine', revision: 0 };
const hasWrite = ({ context }) => nextWrite(context.questions) !== undefined;

export default {
  starts: [{ input: {} }],
  events: [
    { type: 'note.typed', questionId, note },
    { type: 'highlights.changed', questionId, change: { add: ['nerve 1'], remove: [] } },
    { type: 'conflict.resolved', questionId, keep: 'mine' },
    { type: 'storage.changed', questionId, kept: {} },
    { type: 'save.requested' },
    { type: 'device.woke' },
    done('send', { isSaved: true, note }),
    done('send', { isSaved: false, note: { text: 'Theirs', revision: 1 } }),
    failed('send', unreachable),
    failed('send', refused('not_found')),
  ],
  distinguish: ({ questions }) => Object.keys(nextWrite(questions) ?? {}).join(),
  states: {
    choosing: passes,
    idle: all(runs('watchDevice'), (seen) => !hasWrite(seen)),
    pausing: runs('watchDevice'),
    sending: all(runs('watchDevice', 'send'), ({ context }) => context.write !== undefined),
    waiting: all(runs('watchDevice'), ({ context }) => context.failures > 0),
  },
} satisfies Model;
