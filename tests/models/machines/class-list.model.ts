import { all, done, failed, passes, rests, runs, unreachable, type Model } from '../support/model';

const reply = (stage, password = null) => ({
  list: stage && { stage, students: [{ password }] },
  problems: [],
});
const isAt =
  (stage) =>
  ({ context }) =>
    context.list.stage === stage;

export default {
  events: [
    { type: 'file.chosen', upload: { file: 'class.csv' } },
    { type: 'list.confirmed', courses: [] },
    { type: 'close.requested' },
    { type: 'close.confirmed' },
    { type: 'close.cancelled' },
    { type: 'retried' },
    done('fetchList', reply(null)),
    done('fetchList', reply('done')),
    done('fetchList', reply('done', 'generated')),
    done('uploadList', reply('preview')),
    done('confirmList', reply('adding')),
    done('closeList', reply(null)),
    ...['fetchList', 'uploadList', 'confirmList', 'closeList'].map((call) =>
      failed(call, unreachable),
    ),
  ],
  distinguish: ({ list }) => list,
  states: {
    loading: runs('fetchList'),
    notLoaded: rests,
    sorting: passes,
    choosing: all(rests, ({ context }) => context.list === null),
    uploading: runs('uploadList'),
    previewing: all(rests, isAt('preview')),
    confirming: runs('confirmList'),
    adding: isAt('adding'),
    'adding.waiting': rests,
    'adding.asking': runs('fetchList'),
    done: all(rests, isAt('done')),
    warning: all(rests, isAt('done')),
    closing: runs('closeList'),
  },
} satisfies Model;
