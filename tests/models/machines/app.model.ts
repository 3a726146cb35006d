import { runs, type Model } from '../support/model';

export default {
  starts: [{ input: { current: null, saved: [] } }],
  events: [],
  states: { '': runs('notifications', 'connection', 'theme', 'navBar', 'language', 'session') },
} satisfies Model;
