import { all, done, failed, refused, rests, runs, unreachable, type Model } from '../support/model';

const [first, second] = [{ deadlines: true }, { deadlines: false }];
const showsServers = ({ context }) => context.wanted === null;

export default {
  events: [
    { type: 'changed', choices: first },
    { type: 'changed', choices: second },
    { type: 'connected' },
    { type: 'cancelled' },
    done('saveChoices', first),
    failed('saveChoices', refused('telegram_not_linked')),
    failed('saveChoices', unreachable),
  ],
  distinguish: ({ wanted }) => wanted,
  states: {
    idle: all(rests, showsServers),
    saving: all(runs('saveChoices'), ({ context }) => context.wanted !== null),
    connecting: rests,
    saved: all(rests, showsServers),
  },
} satisfies Model;
