import { done, failed, rests, runs, unreachable, type Model } from '../support/model';

const file = { name: 'plexus.jpg', size: 9 };

export default {
  events: [
    { type: 'files.chosen', choice: { chosen: [], rules: {}, attached: [], saved: [] } },
    { type: 'open.requested', address: { attemptId: '1', slot: 1, file } },
    { type: 'file.removed' },
    { type: 'picture.closed' },
    done('prepareFiles', { added: [file], problems: [] }),
    done('openFile', { src: 'data:,', description: file.name }),
    done('openFile', null),
    failed('openFile', unreachable),
  ],
  states: {
    idle: rests,
    preparing: runs('prepareFiles'),
    opening: runs('openFile'),
    viewing: rests,
  },
} satisfies Model;
